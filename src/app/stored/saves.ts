import { SavedGames } from '../../runtime/storage/saved-games.ts';
import { store } from '../site.ts';

/** Apart from site.ts, since reading a game takes the engine and a first visit to the welcome page has no need of it. */
export const saves = new SavedGames(store);
saves.retryWhenRoomMayBeFree();
