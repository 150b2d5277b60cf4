// Plays a replay from its start and holds the game against the file's hashes on the way.

import type { World } from '../../ecs/world.ts';
import { Game } from '../game.ts';
import { HASH_EVERY_TICKS, InputLog } from '../input-log.ts';
import { checkOptions } from '../options.ts';
import { neededRules, requireHashCount, requireSameGame, whileReading } from '../read-file.ts';
import type { Rules } from '../rules.ts';
import { REPLAY, ReplayError, type ReplayFile, requireTicksFit } from './format.ts';
import { parseReplay } from './parse.ts';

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
  const playback = new Playback(rules, parseReplay(source));
  playback.play(Number.POSITIVE_INFINITY);
  return playback.game;
}

/** Plays a replay a little at a time, so that a caller with a clock can stay responsive. */
export class Playback {
  readonly game: Game;
  readonly ticks: number;
  private readonly file: ReplayFile;
  private readonly inputs: InputLog;

  constructor(current: Rules, file: ReplayFile) {
    const rules = findRules(current, file);
    this.file = file;
    this.ticks = file.ticks;
    this.inputs = new InputLog(rules);
    this.game = whileReading(REPLAY, () => {
      const limit = rules.maxReplayTicks?.(checkOptions(rules, file.options)) ?? Number.POSITIVE_INFINITY;
      requireTicksFit(REPLAY, rules, file.ticks, this.inputs.maxStoredTicks, limit);
      requireHashCount(file.hashes, file.ticks);
      this.inputs.pushText(file.inputs, file.ticks);
      return new Game(rules, file.options, file.behaviour ?? 1);
    });
    if (this.game.log.hashes[0] !== file.hashes[0]) {
      const message = `The replay's options do not give the start that it recorded at tick 0. ${CAUSES}`;
      throw new ReplayError('diverged', message, [0, 0]);
    }
  }

  /** Plays up to `maxTicks` more. Returns true once the whole replay has been played and agrees. */
  play(maxTicks: number): boolean {
    const { game, file } = this;
    const stop = Math.min(file.ticks, game.tick + maxTicks);
    game.world.events.muted = true;
    while (game.tick < stop) {
      if (!game.stepFrom(this.inputs)) throw diverged(game.tick + 1);
      const index = game.tick / HASH_EVERY_TICKS;
      if (Number.isInteger(index) && game.log.hashes[index] !== file.hashes[index]) throw diverged(game.tick);
    }
    game.world.events.muted = false;
    if (game.tick < file.ticks) return false;
    if (game.hash() !== file.finalHash) throw diverged(game.tick);
    return true;
  }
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
