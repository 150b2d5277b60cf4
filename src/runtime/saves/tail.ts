// IndexedDB takes a while, and a closing tab does not wait for it. So the inputs since the last save go to
// localStorage, which is written at once.
import type { Game } from '../../timeline/game.ts';
import { HASH_EVERY_TICKS, InputLog } from '../../timeline/input/input-log.ts';
import type { Tail } from './entry.ts';

/** A tail is played when its game is opened, so it must be short. Saves come far more often than this. */
const MOST_TICKS = 4096;

const hashedTickAt = (tick: number): number => tick - (tick % HASH_EVERY_TICKS);

/** What a save lacks whose log is right up to the tick `from`. Returns undefined if only a new save will do. */
export function tailOf(game: Game, from: number): Tail | undefined {
  const { rules, behaviour, log, tick, lastTick } = game;
  if (lastTick - from > MOST_TICKS || from < game.firstTick) return undefined;
  const start = hashedTickAt(from);
  const [startHash, inputs] = [log.hashes[start / HASH_EVERY_TICKS], log.toText(start, lastTick)];
  return { rulesVersion: rules.version, behaviour, from, startHash, inputs, lastTick, tick, hash: game.hash() };
}

export function fitsTail({ rules, firstTick, lastTick, log }: Game, tail: Tail): boolean {
  const isInLog = tail.from >= firstTick && tail.from <= lastTick && tail.lastTick - tail.from <= MOST_TICKS;
  const startHash = log.hashes[hashedTickAt(tail.from) / HASH_EVERY_TICKS];
  return isInLog && tail.rulesVersion === rules.version && tail.startHash === startHash;
}

/** Plays those of its inputs that the game lacks, and goes to its tick. */
export function playTail(game: Game, tail: Tail): void {
  const start = hashedTickAt(tail.from);
  const inputs = new InputLog(game.rules);
  inputs.extend(start);
  inputs.pushText(tail.inputs, tail.lastTick - start);
  const isSameAt = (tick: number): boolean =>
    inputs.layout.sizes.every((_, i) => inputs.at(tick, i) === game.log.at(tick, i));
  let same = Math.max(start, game.firstTick);
  while (same < Math.min(game.lastTick, tail.lastTick) && isSameAt(same)) same++;
  if (same < Math.max(game.lastTick, tail.lastTick)) {
    game.seek(same);
    game.cut();
    while (game.tick < tail.lastTick && game.stepFrom(inputs));
  }
  game.seek(Math.max(game.firstTick, Math.min(tail.tick, game.lastTick)));
}
