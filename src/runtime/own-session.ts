import { checksum } from '../timeline/checksum.ts';
import type { Game } from '../timeline/game.ts';
import { checkOptions } from '../timeline/options.ts';
import type { Rules } from '../timeline/rules.ts';
import type { Notify } from './notices.ts';
import { type Scoring, Session } from './session.ts';
import { SavedGames } from './storage/saved-games.ts';
import { NOT_SAVING, Store } from './storage/store.ts';

/** The session of a game under `mount`. Its keys have a prefix of their own, as one origin may host many games. */
export function openOwnSession(
  rules: Rules,
  options: object = {},
  scoring: true | Scoring,
  notify: Notify,
  carried?: Game,
): Session {
  const { seed, ...rest } = checkOptions<object>(rules, { seed: 0, ...options });
  const name = checksum('seed' in options ? { seed, ...rest } : rest);
  const store = new Store(() => notify(NOT_SAVING), `bulwark/${rules.id}:`);
  return new Session({
    rules,
    scoring: {
      scoreboard: () => name,
      score: (game) => Number(game.describe()?.score) || 0,
      ...(scoring !== true && scoring),
    },
    saves: new SavedGames(store),
    slotName: name,
    keepsEarlierGames: false,
    newOptions: () => options,
    notify,
    carried,
  });
}
