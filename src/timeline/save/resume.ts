import * as v from 'valibot';
import type { World } from '../../ecs/world.ts';
import { checksum } from '../checksum.ts';
import type { Game } from '../game.ts';
import { COUNT, HASH, RECORDED, readFile, requireHashCount, requireSameGame, whileReading } from '../read-file.ts';
import { ReplayError, requireTicksFit } from '../replay/format.ts';
import type { Rules } from '../rules.ts';
import { MIXED_RULES, SAVE, type SaveFile } from './format.ts';
import { restoreGame } from './restore.ts';

const FILE = v.object({
  ...RECORDED,
  version: v.literal(SAVE.version),
  rulesVersion: v.union([COUNT, v.literal(MIXED_RULES)]),
  behaviour: v.pipe(COUNT, v.minValue(1)),
  tick: COUNT,
  lastTick: COUNT,
  state: v.custom<Record<string, string>>(
    (state) =>
      typeof state === 'object' && state !== null && Object.values(state).every((part) => typeof part === 'string'),
  ),
  hash: HASH,
  check: v.string(),
});

/**
 * Goes on from `game.save()`, at the same tick and with the same hash, without playing the game again. A save of an
 * earlier version of the rules goes on under the present ones, and cannot seek before its tick. A file that cannot be
 * used throws a {@link ReplayError}.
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
  const { check, ...file }: SaveFile = readFile(SAVE, FILE, source);
  requireSameGame(SAVE, rules, file);
  const game = whileReading(SAVE, () => {
    const { lastTick, inputs, hashes } = file;
    if (check !== checksum(file)) throw new RangeError('its checksum is not that of its contents');
    requireTicksFit(SAVE, rules, lastTick);
    requireHashCount(hashes, lastTick);
    return restoreGame(rules, { ...file, stretches: [{ ticks: lastTick, inputs, hashes }] });
  });
  if (file.rulesVersion === rules.version && game.hash() !== file.hash) {
    const message = `The save does not give the state that it recorded. If the rules of ${rules.id} have changed, raise their version.`;
    throw new ReplayError('diverged', message, [file.tick, file.tick]);
  }
  return game;
}
