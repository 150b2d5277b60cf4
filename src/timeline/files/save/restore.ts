// Makes a game from a save: for `resumeGame`, `mount` and the site alike.
import { LATEST_BEHAVIOUR } from '../../../behaviour/running.ts';
import type { World } from '../../../ecs/world.ts';
import { Game } from '../../game.ts';
import { InputLog } from '../../input/input-log.ts';
import { quote } from '../../quote.ts';
import type { Rules } from '../../rules.ts';
import { readJson, requireHashCount, requireSameGame, whileReading } from '../read-file.ts';
import { ReplayError, requireTicksFit } from '../replay/format.ts';
import { SAVE, type Save } from './format.ts';
import { readSave } from './read.ts';

/**
 * Goes on from `game.save()`, at the same tick and with the same hash, without playing the game again. A save of an
 * earlier version of the rules goes on under the present ones, and cannot seek before its tick, unless they have
 * `resumesEarlier`. A file that cannot be used throws a {@link ReplayError}.
 * @example
 * ```ts
 * localStorage.setItem('save', game.save());
 * const again = resumeGame(rules, localStorage.getItem('save') ?? '');
 * ```
 */
export function resumeGame<W extends World, Options, Input, State>(
  rules: Rules<W, Options, Input, State>,
  source: string | Uint8Array,
): Game<W, Options, Input, State> {
  return restoreGame(rules, readSave(readJson(SAVE, source)));
}

/** Throws a `ReplayError`. */
export function restoreGame(present: Rules, save: Save): Game {
  const rules = rulesOfSave(present, save);
  const isOwn = save.rulesVersion === rules.version;
  const logReplays = isOwn && save.logReplays;
  const game = whileReading(SAVE, () => {
    const saved = {
      tick: save.tick,
      log: readLog(rules, save, logReplays),
      logReplays,
      snapshot: ({ registry }: World) => save.readState(registry.parts),
    };
    // With no history to repeat, there is no reason to keep an old fault.
    return new Game(rules, save.options, isOwn ? save.behaviour : LATEST_BEHAVIOUR, saved);
  });
  if (!isOwn) return game;
  const names = new Set(game.world.registry.parts.map(({ name }: { name: string }) => name));
  const lost = save.usedParts.find((name) => !names.has(name));
  if (lost !== undefined) throw doesNotFit(game, `it holds ${quote(lost)}, which the game no longer has`);
  if (save.hash !== undefined && save.hash !== game.hash()) throw doesNotFit(game);
  return game;
}

/** The rules that a save goes on under. */
export function rulesOfSave(present: Rules, save: Pick<Save, 'game' | 'rulesVersion'>): Rules {
  requireSameGame(SAVE, present, save);
  return (present.resumesEarlier && present.earlier?.find(({ version }) => version === save.rulesVersion)) || present;
}

export function doesNotFit({ rules, tick }: Game, cause = 'it does not give the state that it recorded'): ReplayError {
  const message = `The save does not fit this game: ${cause}. If the rules of ${rules.id} have changed, raise their version.`;
  return new ReplayError('diverged', message, [tick, tick]);
}

function readLog(rules: Rules, { tick, lastTick, stretches, hashes }: Save, logReplays: boolean): InputLog {
  const log = new InputLog(rules);
  requireTicksFit(SAVE, rules, lastTick, log.maxStoredTicks);
  requireHashCount(hashes, lastTick);
  if (tick > lastTick) throw new RangeError('its tick lies after its last');
  // Other rules may have had another input, and those ticks will not be played again.
  if (!logReplays) log.extend(lastTick);
  else for (const { ticks, inputs } of stretches) log.pushText(inputs, ticks);
  if (log.length !== lastTick) throw new RangeError(`it should have ${lastTick} inputs and has ${log.length}`);
  for (const hash of hashes) log.hashes.push(hash);
  return log;
}
