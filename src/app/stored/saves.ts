import { SavedGames } from '../../runtime/saves/saved-games.ts';
import { findGame } from '../games.ts';
import { notify, SAVES_LINK, store } from '../site.ts';

/** Apart from site.ts, since a first visit to the welcome page has no need of it. */
export const saves = new SavedGames(store);
saves.events.on('refused', ({ game }) => {
  const title = findGame(game)?.title;
  notify(`The browser’s storage is blocked or full, so this game of ${title} is not being saved.`, SAVES_LINK);
});
