// Makes the game of a match on this machine: at tick 0, or from a state that another player gave.
import { LATEST_BEHAVIOUR } from '../behaviour/running.ts';
import { hashWorld } from '../ecs/state/hash.ts';
import { type NamedSnapshot, takeNamedSnapshot } from '../ecs/state/named-snapshot.ts';
import type { World } from '../ecs/world.ts';
import { checksum } from '../timeline/files/checksum.ts';
import { requireHashCount } from '../timeline/files/read-file.ts';
import { Game, startGame } from '../timeline/game.ts';
import { HASH_EVERY_TICKS, InputLog } from '../timeline/input/input-log.ts';
import type { Rules } from '../timeline/rules.ts';
import { onlineLayoutOf } from './game-kind.ts';
import { unpackState } from './packed-state.ts';
import { ClosedInputs } from './prediction.ts';
import { MatchError } from './protocol/faults.ts';
import type { Start } from './protocol/messages.ts';
import type { TickLog } from './protocol/tick-log.ts';

export interface Arrival {
  readonly game: Game;
  /** Its state at tick 0. */
  readonly first: NamedSnapshot;
}

/** What the players vote on: the state's hash at a tick, and the hashes that a replay has up to there. */
export function ballotOf(hash: string, hashes: readonly string[], tick: number): string {
  return `${hash} ${checksum(hashes.slice(0, Math.floor(tick / HASH_EVERY_TICKS) + 1))}`;
}

/** Throws a `MatchError` if these rules do not give the start that the match had. */
export function arriveAtStart(rules: Rules, { options, hash }: Start): Arrival {
  let game: Game;
  try {
    game = startGame(rules, JSON.parse(options));
  } catch (cause) {
    throw new MatchError('other-rules', cause);
  }
  if (game.log.hashes[0] !== hash) throw new MatchError('other-rules');
  return { game, first: game.snapshot() };
}

/** Returns null unless `packed` is a sound state with the agreed ballot. The inputs are the relay's, not the giver's. */
export function arriveAtState(
  rules: Rules,
  start: Start,
  closed: TickLog,
  { tick, hash }: { tick: number; hash: string },
  packed: Uint8Array,
): Arrival | null {
  const log = new InputLog(rules);
  const inputs = new ClosedInputs(closed, onlineLayoutOf(rules));
  while (log.length < tick) log.pushChannels(inputs.next());
  let first: NamedSnapshot = {};
  let isOtherStart = false;
  const snapshot = (world: World): NamedSnapshot => {
    isOtherStart = hashWorld(world) !== start.hash;
    first = takeNamedSnapshot(world);
    const state = unpackState(packed, world.registry.parts, first);
    requireHashCount(state.hashes, tick);
    for (const each of state.hashes) log.hashes.push(each);
    return state.snapshot;
  };
  try {
    const game = new Game(rules, JSON.parse(start.options), LATEST_BEHAVIOUR, {
      tick,
      log,
      logReplays: true,
      snapshot,
    });
    if (!isOtherStart && ballotOf(game.hash(), log.hashes, tick) === hash) return { game, first };
  } catch {
    // Whatever is wrong with it, another player is asked.
  }
  if (isOtherStart) throw new MatchError('other-rules');
  return null;
}
