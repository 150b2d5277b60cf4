// Makes a game from stored state, for `resumeGame` and for the saves of a page.
import { LATEST_BEHAVIOUR } from '../../behaviour.ts';
import type { NamedSnapshot } from '../../ecs/named-snapshot.ts';
import type { World } from '../../ecs/world.ts';
import { Game } from '../game.ts';
import { InputLog } from '../input-log.ts';
import { quote } from '../quote.ts';
import type { Rules } from '../rules.ts';
import { unpack } from './pack.ts';

export interface StoredGame {
  readonly rulesVersion: number;
  readonly behaviour: number;
  readonly options: unknown;
  readonly tick: number;
  /** The log, in one or more pieces. */
  readonly stretches: readonly { ticks: number; inputs: string; hashes: readonly string[] }[];
  /** Each part by its name, as text that `decode` reads. */
  readonly state: Record<string, string>;
}

/** Throws a `RangeError` or an `OptionError` for what does not fit the rules. */
export function restoreGame(rules: Rules, stored: StoredGame, decode = unpack): Game {
  const { tick, state } = stored;
  const logReplays = stored.rulesVersion === rules.version;
  const log = new InputLog(rules);
  for (const { ticks, inputs, hashes } of stored.stretches) {
    if (log.length + ticks > log.maxStoredTicks) throw new RangeError('it has more inputs than can be held');
    // Other rules may have had another input, and those ticks will not be played again.
    if (logReplays) log.pushText(inputs, ticks);
    else log.extend(ticks);
    for (const hash of hashes) log.hashes.push(hash);
  }
  if (tick > log.length) throw new RangeError('its tick lies after its last');

  const snapshot = ({ registry }: World): NamedSnapshot => {
    const parts = registry.parts.filter(({ name }) => Object.hasOwn(state, name));
    const entries = parts.map(({ name, words, saved }) => {
      const bytes = decode(state[name], saved?.maxBytes ?? words.byteLength);
      if (!bytes) throw new RangeError(`its ${quote(name)} cannot be read, or is too large for this game`);
      return [name, bytes];
    });
    return Object.fromEntries(entries);
  };
  // With no history to repeat, there is no reason to keep an old fault.
  const behaviour = logReplays ? stored.behaviour : LATEST_BEHAVIOUR;
  return new Game(rules, stored.options, behaviour, { tick, log, logReplays, snapshot });
}
