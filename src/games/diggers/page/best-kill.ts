// Plays the best kill of a match again, over and over, in a copy of the game. The match itself goes on behind it.
import type { Display } from 'bulwark-engine/runtime';
import type { DiggersWorld } from '../world.ts';
import { Action } from './action.ts';
import type { Shake } from './effects.ts';
import type { DiggersGame } from './seating.ts';

const [BEFORE_TICKS, AFTER_TICKS] = [130, 45];
/** It runs at this speed for so long on either side of the kill. */
const SLOW = { speed: 0.35, ticks: 18 };
const SEEK_TICKS_PER_FRAME = 12;

export class BestKill {
  readonly action: Action;
  readonly world: DiggersWorld;
  readonly diggers: number[];
  private readonly copy: DiggersGame;
  private readonly killTick: number;
  private readonly firstTick: number;
  /** The time in the copy that is shown, or undefined while it is on its way to the start. */
  private time: number | undefined;
  private clock = 0;
  private hasPlayed = false;

  constructor(game: DiggersGame, display: Display, shake: Shake) {
    const { tick, killer, victim } = game.world.bestKill;
    this.killTick = tick;
    this.firstTick = Math.max(tick - BEFORE_TICKS, game.firstTick);
    this.copy = game.copyNear(this.firstTick);
    this.world = this.copy.world;
    this.diggers = [killer, victim];
    this.action = new Action(this.world, display, shake);
  }

  /** Takes the match's own time in ticks. It returns the copy's lag, or undefined until there is something to show. */
  update(clock: number): number | undefined {
    const { copy, action, world, firstTick } = this;
    const elapsed = Math.max(0, Math.min(clock - this.clock, 3));
    this.clock = clock;
    if (this.time === undefined) {
      // A second showing rewinds in view, as a tape does.
      if (!copy.seek(firstTick, SEEK_TICKS_PER_FRAME)) return this.hasPlayed ? 0 : undefined;
      action.bursts.clear();
      [this.time, this.hasPlayed] = [firstTick, true];
    }
    const time = this.time + elapsed * (Math.abs(this.time - this.killTick) < SLOW.ticks ? SLOW.speed : 1);
    const cursor = world.events.total;
    while (copy.tick < time && copy.advance());
    world.events.read(cursor, (event) => action.hear(event));
    this.time = time < Math.min(this.killTick + AFTER_TICKS, copy.lastTick) ? time : undefined;
    return Math.max(copy.tick - time, 0);
  }
}
