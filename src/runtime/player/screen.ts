import type { GameEvent } from '../../ecs/events.ts';
import type { World } from '../../ecs/world.ts';
import type { Stage } from '../../render/stage.ts';
import type { Game } from '../../timeline/game.ts';
import type { Display, View } from '../view.ts';

type ViewMaker = { createView(world: World, display: Display): View };

/** Keeps a cartridge's view of one game on a stage, and passes that game's events on. */
export class Screen {
  readonly display = {
    scale: 1,
    width: 1,
    height: 1,
    dark: false,
    reducedMotion: false,
    seat: 0 as number | null,
    names: [],
  };
  private readonly onEvent: (event: GameEvent) => void;
  private readonly stage: Stage;
  private readonly cartridge: ViewMaker;
  private game: Game | null = null;
  private view: View | null = null;
  private cursor = 0;
  /** The tick that the view knows of. Any other is a jump, whoever made it. */
  private tick = 0;
  private stale = false;

  constructor(stage: Stage, cartridge: ViewMaker, onEvent = (_: GameEvent): void => {}) {
    this.onEvent = onEvent;
    this.stage = stage;
    this.cartridge = cartridge;
  }

  show(game: Game): void {
    this.clear();
    this.game = game;
    this.tick = game.tick;
    this.cursor = game.world.events.total;
    this.measure();
    this.view = this.cartridge.createView(game.world, this.display);
    this.stage.root.addChild(this.view.root);
    this.stage.camera = this.view.camera ?? null;
  }

  /** The view is reset before it is next used. */
  invalidate(): void {
    this.stale = true;
  }

  /** Call it before the game ticks, so that a view that is out of date starts from the state before that tick. */
  catchUp(): void {
    const { game } = this;
    if (!game || (!this.stale && game.tick === this.tick)) return;
    this.stale = false;
    this.tick = game.tick;
    this.cursor = game.world.events.total;
    this.measure();
    this.view?.camera?.skipEasing();
    this.view?.reset?.();
  }

  /** Call it after each tick or refused input. */
  deliverEvents(): void {
    const { game } = this;
    if (!game) return;
    const from = this.cursor;
    this.tick = game.tick;
    this.cursor = game.world.events.total;
    game.world.events.read(from, this.deliver);
  }

  /** Call it in place of `deliverEvents` if the events have come another way. */
  keepUp(): void {
    this.tick = this.game?.tick ?? 0;
  }

  cancel(event: GameEvent): void {
    this.view?.onCancel?.(event);
  }

  /** Returns whether the view wants another frame. */
  draw(nowMs: number, lag: number): boolean {
    this.catchUp();
    const animating = this.view?.draw?.(nowMs, lag) === true;
    const { camera } = this.stage;
    if (camera) camera.reducedMotion = this.display.reducedMotion;
    const moving = camera?.update(nowMs) === true;
    this.stage.render();
    return animating || moving;
  }

  clear(): void {
    this.stage.camera = null;
    this.view?.root.destroy({ children: true });
    this.view?.destroy?.();
    this.view = this.game = null;
  }

  private measure(): void {
    const { scale, width, height } = this.stage;
    Object.assign(this.display, { scale, width, height });
  }

  readonly deliver = (event: GameEvent): void => {
    this.view?.onEvent?.(event);
    this.onEvent(event);
  };
}
