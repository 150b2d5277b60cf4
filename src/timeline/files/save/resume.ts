import type { World } from '../../../ecs/world.ts';
import type { Game } from '../../game.ts';
import type { Rules } from '../../rules.ts';
import { readJson } from '../read-file.ts';
import { SAVE } from './format.ts';
import { readSave } from './read.ts';
import { restoreGame } from './restore.ts';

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
