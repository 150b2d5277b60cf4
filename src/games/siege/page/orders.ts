// Turns what the player does with the hand into one input a tick, whatever the device.
import type { Player } from 'bulwark-engine/runtime';
import type { SiegeInput } from '../command.ts';
import { HALF_TILE_PX, middleX, middleY, tilesOf } from '../tiles.ts';
import type { ToolName } from '../tuning.ts';
import { PLAYING, type SiegeWorld } from '../world.ts';
import type { Hand } from './hand.ts';

export type SiegePlayer = Player<SiegeWorld>;

/** A drop that is asked for this little too soon waits for its tile. */
const PATIENCE_SHARE = 0.9;

/** The game hears this often where a carried tile is, which keeps replays small. The view follows the hand itself. */
const HOLD_EVERY_TICKS = 6;

export class Orders {
  readonly hand: Hand;
  private readonly player: SiegePlayer;
  private held: SiegeInput['hold'];
  private waiting: SiegeInput[] = [];
  /** The world and the tick that the hand last knew. Any other means a new game or a jump, and what it held is void. */
  private known: { world: SiegeWorld; tick: number } | undefined;

  constructor(player: SiegePlayer, hand: Hand) {
    this.player = player;
    this.hand = hand;
    player.on('change', () => {
      const { world, tick } = player.game;
      const jumped = this.known?.world !== world || this.known.tick !== tick;
      if (jumped || player.paused || player.mode !== 'play' || world.play.phase !== PLAYING) this.forget();
      if (player.mode !== 'play') hand.isShown = false;
      this.known = { world, tick };
    });
  }

  /** Whether the player's own game is running. */
  get isLive(): boolean {
    const { mode, paused, seeking, game } = this.player;
    return mode === 'play' && !paused && !seeking && game.world.play.phase === PLAYING;
  }

  /** The nearest tile that comes within `slackPx` of a point, or 0. */
  tileAt(x: number, y: number, slackPx: number): number {
    const { world } = this.player.game;
    let [nearest, leastPx] = [0, HALF_TILE_PX + slackPx];
    for (const tile of tilesOf(world)) {
      const apartPx = Math.max(Math.abs(middleX(world, tile) - x), Math.abs(middleY(world, tile) - y));
      if (apartPx <= leastPx) [nearest, leastPx] = [tile, apartPx];
    }
    return nearest;
  }

  /** Puts down what is carried, or uses the chosen tool, or else drops the next tile. */
  act(): void {
    const { hand } = this;
    const { x, y, tile, tool } = hand;
    if (!this.isLive) return;
    const { supply, recharge } = this.player.game.world;
    if (tile) this.waiting.push({ move: [tile, x] });
    else if (tool && recharge[tool] > 0) return;
    else if (tool) this.waiting.push({ [tool]: [x, y] });
    else if (supply.ready > 0 || (supply.charge > PATIENCE_SHARE && this.waiting.length === 0))
      this.waiting.push({ drop: x });
    hand.tile = 0;
    hand.tool = undefined;
  }

  lift(tile: number): void {
    if (this.isLive && tile) Object.assign(this.hand, { tile, tool: undefined });
  }

  /** Choosing the same tool again puts it away. One that is recharging cannot be chosen. */
  choose(tool: ToolName | undefined): void {
    const isReady = tool && this.player.game.world.recharge[tool] === 0;
    if (this.isLive && !this.hand.tile) this.hand.tool = isReady && this.hand.tool !== tool ? tool : undefined;
    this.player.refresh();
  }

  callWave(): void {
    if (this.isLive) this.waiting.push({ proceed: true });
  }

  /** The input for the next tick. */
  take(): SiegeInput {
    const { hand, waiting } = this;
    const { world, tick } = this.player.game;
    this.known = { world, tick: tick + 1 };
    if (!world.Tile.has[hand.tile]) hand.tile = 0;
    const isEarly = waiting[0]?.drop !== undefined && world.supply.ready === 0;
    if (isEarly && world.supply.charge <= PATIENCE_SHARE) waiting.shift();
    const due = isEarly ? undefined : waiting.shift();
    if (!hand.tile) this.held = undefined;
    else if (this.held?.[0] !== hand.tile || tick % HOLD_EVERY_TICKS === 0) this.held = [hand.tile, hand.x, hand.y];
    return due ?? { hold: this.held };
  }

  private forget(): void {
    this.waiting = [];
    Object.assign(this.hand, { tile: 0, tool: undefined });
  }
}
