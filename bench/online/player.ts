// A real client that plays 60 frames a second, and notes what a person would feel of each.
import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from 'bulwark-engine';
import type { Match } from 'bulwark-engine/online';
import { TICK_MS } from '../../src/online/protocol/limits.ts';
import { pad, restlessHands } from './digging.ts';

class Notes {
  /** What `update` took in each frame. */
  readonly framesMs: number[] = [];
  /** The frames in which the game waited for the relay, and the length of each run of them. */
  stalledFrames = 0;
  readonly stallsMs: number[] = [];
  readonly rollbackTicks: number[] = [];
  /** For each press, the ticks from its frame's latest to the one that showed it, both included. */
  readonly shownTicks: number[] = [];
  /** For each press, by how many ticks it was confirmed later than it was first shown. */
  readonly lateTicks: number[] = [];
}

export class Player {
  readonly match: Match;
  notes = new Notes();
  private readonly hands: ReturnType<typeof restlessHands>;
  /** Those that are not confirmed yet. Presses are played in order, so the nth that is shown is the nth that was made. */
  private readonly presses: { madeAt?: number; shownAt?: number }[] = [];
  private stalledFrames = 0;
  private confirmedTick: number;

  constructor(match: Match, seed: number) {
    this.match = match;
    this.hands = restlessHands(new Random(seed));
    this.confirmedTick = match.confirmedTick;
    match.on('rewinding', (depth) => this.notes.rollbackTicks.push(depth));
  }

  frame(): void {
    const { match, notes } = this;
    const { stalls } = match.stats;
    const startMs = performance.now();
    match.update(this.read);
    notes.framesMs.push(performance.now() - startMs);
    if (match.error) throw match.error;
    notes.stalledFrames += match.stats.stalls - stalls;
    if (match.stats.stalls > stalls) this.stalledFrames++;
    else if (this.stalledFrames > 0) {
      notes.stallsMs.push(this.stalledFrames * TICK_MS);
      this.stalledFrames = 0;
    }
    this.followPresses();
  }

  private readonly read = () => {
    const input = this.hands();
    if (input.fire) this.presses.push({});
    return input;
  };

  private followPresses(): void {
    const { match, notes, presses } = this;
    for (const press of presses) press.madeAt ??= match.game.tick - 1;
    let next = 0;
    for (let tick = this.confirmedTick; tick < match.game.tick; tick++) {
      if (!pad.at(match.game, tick)[match.seat as number].fire) continue;
      const press = presses[next];
      if (press.shownAt === undefined) notes.shownTicks.push(tick + 1 - (press.madeAt as number));
      press.shownAt ??= tick;
      if (tick >= match.confirmedTick) next++;
      else {
        notes.lateTicks.push(tick - press.shownAt);
        presses.shift();
      }
    }
    this.confirmedTick = match.confirmedTick;
  }
}

/** From now on they all write in the notes that it returns. */
export function startNotes(players: readonly Player[]): Notes {
  const notes = new Notes();
  for (const player of players) player.notes = notes;
  return notes;
}

/** Gives each player 60 frames a second, as a display would, until `isDone`. A frame that it is too late for is dropped. */
export async function playFrames(players: readonly Player[], isDone: () => boolean): Promise<void> {
  while (!isDone()) {
    for (const player of players) player.frame();
    await sleep(Math.ceil(TICK_MS - (performance.now() % TICK_MS)));
  }
}
