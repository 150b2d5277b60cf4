// Plays a replay from its start and holds the game against the file's hashes on the way.

import type { World } from '../../ecs/world.ts';
import { Game } from '../game.ts';
import { HASH_EVERY_TICKS, InputLog } from '../input-log.ts';
import { checkOptions, OptionError, quote } from '../options.ts';
import type { Rules } from '../rules.ts';
import { ReplayError, type ReplayFile, requireTicksInLimit } from './format.ts';
import { damaged, parseReplay } from './parse.ts';

/** The game at its last tick, or a `ReplayError`. */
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
  private readonly inputs = new InputLog();

  constructor(current: Rules, file: ReplayFile) {
    const rules = findRules(current, file);
    try {
      requireTicksInLimit(rules, checkOptions(rules, file.options), file.ticks);
      const hashes = Math.floor(file.ticks / HASH_EVERY_TICKS) + 1;
      if (file.hashes.length !== hashes) {
        throw damaged(`${file.ticks} ticks take ${hashes} hashes, and it has ${file.hashes.length}`);
      }
      this.inputs.pushText(file.inputs, file.ticks, rules.inputLimit);
      this.game = new Game(rules, file.options);
    } catch (error) {
      if (error instanceof OptionError || error instanceof RangeError) throw damaged(error.message.replace(/\.$/, ''));
      throw error;
    }
    this.file = file;
    this.ticks = file.ticks;
    if (this.game.log.hashes[0] !== file.hashes[0]) {
      const message = 'The replay was edited or damaged: its options do not give the start that it recorded at tick 0.';
      throw new ReplayError('diverged', message, [0, 0]);
    }
  }

  /** Plays up to `maxTicks` more. Returns true once the whole replay has been played and agrees. */
  play(maxTicks: number): boolean {
    const { game, file } = this;
    const stop = Math.min(file.ticks, game.tick + maxTicks);
    game.world.events.muted = true;
    while (game.tick < stop) {
      if (!game.stepEncoded(this.inputs.at(game.tick))) throw diverged(game.tick + 1);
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
  const message = `The replay was edited or damaged: the game and the file's hashes part between ticks ${agreed} and ${tick}.`;
  return new ReplayError('diverged', message, [agreed, tick]);
}

function findRules(current: Rules, { game, rulesVersion }: ReplayFile): Rules {
  if (game !== current.id)
    throw new ReplayError('other-game', `This is a replay of ${quote(game)}, not of ${current.id}.`);
  const rules = [current, ...(current.earlier ?? [])].find(({ version }) => version === rulesVersion);
  if (rules) return rules;
  const versions = `it needs version ${rulesVersion} of the rules of ${game}, and this is version ${current.version}`;
  if (rulesVersion > current.version)
    throw new ReplayError('newer', `The replay is from a newer Bulwark: ${versions}.`);
  throw new ReplayError('other-game', `The replay cannot be played here: ${versions}.`);
}
