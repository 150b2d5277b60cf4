// Plays a replay from its start and holds the game against the file's hashes on the way.

import type { World } from '../../../ecs/world.ts';
import { Game } from '../../game.ts';
import { HASH_EVERY_TICKS, InputLog } from '../../input/input-log.ts';
import { checkOptions } from '../../options.ts';
import type { Rules } from '../../rules.ts';
import { finish, nextTask, runSlice } from '../../slices.ts';
import { neededRules, requireHashCount, requireSameGame, whileReading } from '../read-file.ts';
import { REPLAY, ReplayError, type ReplayFile, requireTicksFit } from './format.ts';
import { parseReplay } from './parse.ts';

const SLICE_MS = 8;
const CAUSES =
  'The rules may have changed without a new version, or be unrepeatable, which checkDeterminism finds; or the file was edited or damaged.';

/**
 * Plays a replay from its start, checks its hashes on the way, and returns the game at its last tick. It blocks for as
 * long as that takes. A file that cannot be used throws a {@link ReplayError}.
 * @example
 * ```ts
 * const again = openReplay(rules, game.toReplay());
 * console.log(again.hash() === game.hash()); // true
 * ```
 */
export function openReplay<W extends World, Options, Input, State>(
  rules: Rules<W, Options, Input, State>,
  source: string | Uint8Array,
): Game<W, Options, Input, State> {
  return finish(playBack(rules, parseReplay(source)));
}

/** What {@link openReplayAsync} takes. */
export interface OpenSettings {
  /** An `AbortSignal` that cancels the work. The promise then rejects with its reason. */
  signal?: { throwIfAborted(): void };
  /** Is called after each slice, with the tick that has been reached and how many there are. */
  onProgress?: (tick: number, ticks: number) => void;
}

/**
 * Does what {@link openReplay} does, but yields to the event loop every few milliseconds, so that a page stays
 * responsive.
 * @example
 * ```ts
 * const watched = await openReplayAsync(rules, text, { signal, onProgress: (tick, ticks) => console.log(tick / ticks) });
 * ```
 */
export async function openReplayAsync<W extends World, Options, Input, State>(
  rules: Rules<W, Options, Input, State>,
  source: string | Uint8Array,
  { signal, onProgress }: OpenSettings = {},
): Promise<Game<W, Options, Input, State>> {
  const file = parseReplay(source);
  for (const work = playBack(rules, file); ; await nextTask()) {
    signal?.throwIfAborted();
    const { done, value: game } = runSlice(work, SLICE_MS);
    onProgress?.(game.tick, file.ticks);
    if (done) return game;
  }
}

/**
 * Returns a replay's game at tick 0 with all its inputs, for a viewer. The rest of its hashes are checked as it is played
 * or sought. It ends at the first that is wrong, and `onParted` is told.
 */
export function openReplayUnplayed(
  rules: Rules,
  source: string | Uint8Array,
  onParted: (error: ReplayError) => void,
): Game {
  const file = parseReplay(source);
  const [game, inputs] = readStart(rules, file);
  const channels = new Float64Array(inputs.width);
  for (let tick = 0; tick < file.ticks; tick++) {
    inputs.readChannels(tick, channels);
    game.log.pushChannels(channels);
  }
  Object.assign(game.log.hashes, file.hashes);
  game.checkAsPlayed(file.finalHash, (tick) => onParted(diverged(tick)));
  return game;
}

function readStart(current: Rules, file: ReplayFile): [game: Game, inputs: InputLog] {
  const rules = findRules(current, file);
  const inputs = new InputLog(rules);
  const game = whileReading(REPLAY, () => {
    const limit = rules.maxReplayTicks?.(checkOptions(rules, file.options)) ?? Number.POSITIVE_INFINITY;
    requireTicksFit(REPLAY, rules, file.ticks, inputs.maxStoredTicks, limit);
    requireHashCount(file.hashes, file.ticks);
    inputs.pushText(file.inputs, file.ticks);
    return new Game(rules, file.options, file.behaviour ?? 1);
  });
  if (game.log.hashes[0] === file.hashes[0]) return [game, inputs];
  const message = `The replay's options do not give the start that it recorded at tick 0. ${CAUSES}`;
  throw new ReplayError('diverged', message, [0, 0]);
}

/** Yields the game before each tick. */
function* playBack(rules: Rules, file: ReplayFile): Generator<Game, Game> {
  const [game, inputs] = readStart(rules, file);
  game.world.events.muted = true;
  while (game.tick < file.ticks) {
    yield game;
    if (!game.stepFrom(inputs)) throw diverged(game.tick + 1);
    const index = game.tick / HASH_EVERY_TICKS;
    if (Number.isInteger(index) && game.log.hashes[index] !== file.hashes[index]) throw diverged(game.tick);
  }
  game.world.events.muted = false;
  if (game.hash() !== file.finalHash) throw diverged(game.tick);
  return game;
}

function diverged(tick: number): ReplayError {
  const agreed = Math.max(0, Math.floor((tick - 1) / HASH_EVERY_TICKS) * HASH_EVERY_TICKS);
  const message = `The game and the replay's hashes part between ticks ${agreed} and ${tick}. ${CAUSES}`;
  return new ReplayError('diverged', message, [agreed, tick]);
}

function findRules(current: Rules, file: ReplayFile): Rules {
  const rules = [current, ...(current.earlier ?? [])].find(({ version }) => version === file.rulesVersion);
  if (rules && file.game === current.id) return rules;
  requireSameGame(REPLAY, current, file);
  throw new ReplayError('other-game', `The replay cannot be played here: ${neededRules(current, file.rulesVersion)}.`);
}
