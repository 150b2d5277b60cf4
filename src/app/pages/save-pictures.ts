import { createStage, type Stage } from '../../render/stage.ts';
import type { Cartridge } from '../../runtime/cartridge.ts';
import { el } from '../../runtime/dom.ts';
import { Screen } from '../../runtime/screen.ts';
import type { Game } from '../../timeline/game.ts';
import { settings } from '../site.ts';

/** Twice the size at which a picture is shown. */
const SIDE_PX = 224;

/** Pictures of saved games, drawn by each game's own view as they scroll into sight. None is stored. */
export class SavePictures {
  private readonly signal: AbortSignal;
  private readonly stages = new Map<Cartridge, Promise<Stage>>();
  private readonly waiting = new WeakMap<Element, () => Promise<void>>();
  private readonly sight = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      this.sight.unobserve(target);
      // A game is worth listing even where it cannot be drawn.
      this.waiting.get(target)?.().catch(console.warn);
    }
  });

  constructor(signal: AbortSignal) {
    this.signal = signal;
    signal.addEventListener('abort', () => this.sight.disconnect());
  }

  create(cartridge: Cartridge, game: Game): HTMLCanvasElement {
    const picture = el('canvas', { width: 1, height: 1, 'aria-hidden': 'true' });
    this.waiting.set(picture, () => this.paint(picture, cartridge, game));
    this.sight.observe(picture);
    return picture;
  }

  private async paint(picture: HTMLCanvasElement, cartridge: Cartridge, game: Game): Promise<void> {
    if (!this.stages.has(cartridge)) this.stages.set(cartridge, this.startStage(cartridge));
    const stage = await this.stages.get(cartridge);
    if (!stage || this.signal.aborted) return;
    const screen = new Screen(stage, cartridge);
    Object.assign(screen.display, { dark: settings.display.dark, reducedMotion: true });
    screen.show(game);
    screen.draw(0, 0);
    Object.assign(picture, { width: stage.canvas.width, height: stage.canvas.height });
    picture.getContext('2d')?.drawImage(stage.canvas, 0, 0);
    screen.clear();
  }

  private async startStage({ field }: Cartridge): Promise<Stage> {
    const host = el('div', { 'aria-hidden': 'true' });
    const side = `${SIDE_PX / devicePixelRatio}px`;
    Object.assign(host.style, { position: 'fixed', top: '0', width: side, height: side, visibility: 'hidden' });
    document.body.append(host);
    const stage = await createStage(host, field, 'canvas');
    const end = (): void => {
      stage.destroy();
      host.remove();
    };
    if (this.signal.aborted) end();
    else this.signal.addEventListener('abort', end);
    return stage;
  }
}
