// Where each game's Play button leads. It is worked out from the saves each time, and so cannot be out of date.
import type { GamePage } from '../../runtime/host/host.ts';
import { headKey, SaveError, slotKey } from '../../runtime/storage/save-format.ts';
import type { SavedGame } from '../../runtime/storage/saved-game.ts';
import { readScores } from '../../runtime/storage/scores.ts';
import { ASIDE_PREFIX } from '../../runtime/storage/set-aside.ts';
import { readSlotList } from '../../runtime/storage/slot-list.ts';
import { type Game, startGame } from '../../timeline/game.ts';
import { addressOf } from '../address-of.ts';
import { normalQuery, queryOfSave, queryWithout, readAddress } from '../game-page/address.ts';
import { GAMES, loadPage } from '../games.ts';
import { store } from '../site.ts';
import { readLibrary } from './library.ts';
import type { Offer } from './offer.ts';
import { readVisits } from './recent.ts';
import { saves } from './saves.ts';

/** One for each game that keeps scores, the one played last first. */
export async function readOffers(): Promise<Offer[]> {
  if (store.keys().some((key) => key.startsWith(`${ASIDE_PREFIX}0:`))) await readLibrary(saves, loadPage);
  const visits = readVisits(store);
  const pages = await Promise.all(GAMES.map(({ id }) => loadPage(id)));
  const found = pages.flatMap((page) => {
    if (!page?.scoreboard) return [];
    const { id } = page.cartridge.rules;
    const visit = visits.findIndex((each) => each.id === id);
    // Dealing a game can take a while, and one that was never played has nothing to show for it.
    if (visit < 0 && !store.keys().some((key) => key.includes(id))) return [];
    const { query, game, saved } = findUnderWay(page, visits[visit]?.query) ?? dealAt(page, visits[visit]?.query);
    const offer: Offer = {
      id,
      href: addressOf(id, query),
      underWay: saved !== undefined,
      variant: page.variant?.(game),
      scores: readScores(store, page.scoreboard(game) ?? ''),
    };
    return [{ offer, savedAt: saved?.savedAt ?? 0, visit: visit < 0 ? visits.length : visit }];
  });
  return found
    .sort((a, b) => a.visit - b.visit || b.savedAt - a.savedAt || +b.offer.underWay - +a.offer.underWay)
    .map(({ offer }) => offer);
}

interface Destination {
  query: string;
  game: Game;
  saved?: SavedGame;
}

/** The game to continue: where the player last was, or else the latest. Practice and given boards are passed over. */
function findUnderWay(page: GamePage, lastQuery: string | undefined): Destination | undefined {
  const { rules } = page.cartridge;
  const prefix = slotKey(`${rules.id}?`);
  const candidates = store.keys().flatMap((key) => {
    if (!key.startsWith(prefix)) return [];
    const query = key.slice(prefix.length);
    const { games, current } = readSlotList(saves, `${rules.id}?${query}`);
    // The last played is not the one that opens there after a look at an older game.
    return [...new Set([current, games.at(-1)])].flatMap((id) => {
      if (id === undefined) return [];
      const head = store.getJson(headKey(id)) as { savedAt?: unknown } | null | undefined;
      return [{ id, query, opens: id === current, savedAt: Number(head?.savedAt) || 0 }];
    });
  });
  candidates.sort(
    (a, b) => +(b.query === lastQuery) - +(a.query === lastQuery) || +b.opens - +a.opens || b.savedAt - a.savedAt,
  );
  for (const { id, query, opens } of candidates) {
    try {
      const saved = saves.load(rules, id);
      const { game } = saved;
      if (!saved.borrowed && page.scoreboard?.(game) && page.isUnderWay?.(game))
        return { query: opens ? query : queryOfSave(query, id), game, saved };
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
    }
  }
  return undefined;
}

/** A new game in the size or mode last played, if that is one that keeps scores. */
function dealAt(page: GamePage, lastQuery = ''): Destination {
  const { rules } = page.cartridge;
  const query = normalQuery(rules, queryWithout(lastQuery, 'seed', 'taken')) ?? '';
  const game = startGame(rules, { ...readAddress(rules, new URLSearchParams(query)).options, seed: 0 });
  return page.scoreboard?.(game) || query === '' ? { query, game } : dealAt(page);
}
