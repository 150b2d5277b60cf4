// What each game's card offers, from the summaries of its saves.
import type { Summary } from '../../runtime/saves/entry.ts';
import { readScores, SCORES_PREFIX, type Scores } from '../../runtime/saves/scores.ts';
import { addressOf, queryOfAddress, queryOfSave, queryWithout } from '../address-of.ts';
import { GAMES, loadPage } from '../games.ts';
import { store } from '../site.ts';
import { completeSummary, groupByAddress } from './library.ts';
import { readVisits, type Visit } from './recent.ts';
import { saves } from './saves.ts';

/** What a game's card and its Play button offer. */
export interface Offer {
  readonly id: string;
  readonly href: string;
  readonly underWay: boolean;
  /** The size or mode that the link leads to, and the scores made in it. */
  readonly variant: string | undefined;
  readonly scores: Scores;
}

/** A game whose day is over is still offered to someone who was playing it this recently. */
const GRACE_MS = 12 * 60 * 60 * 1000;

/** One for each game that has been played, the one played last first. */
export async function readOffers(): Promise<Offer[]> {
  await saves.refresh();
  const visits = readVisits(store);
  const visitOf = (id: string): Visit | undefined => visits.find((visit) => visit.id === id);
  const offers: Offer[] = [];
  for (const { id } of GAMES) offers.push(...((await offerToContinue(id)) ?? (await offerNewGame(id, visitOf(id)))));
  const rank = ({ id, underWay }: Offer): number => {
    const visit = visitOf(id);
    return visit ? visits.indexOf(visit) : visits.length + Number(!underWay);
  };
  return offers.sort((a, b) => rank(a) - rank(b));
}

/** The game that was last open, before any that was only imported. Practice and given boards are passed over. */
async function offerToContinue(id: string): Promise<[Offer] | undefined> {
  const groups = groupByAddress(
    saves.summaries.filter(({ game, borrowed, fault }) => game === id && !borrowed && !fault),
  );
  // After a look at an older game, the last played is not the one that opens at its address.
  const lastPlayed = (games: Summary[]): Summary => games.reduce((a, b) => (b.playedAt > a.playedAt ? b : a));
  const candidates = groups.flatMap((games) => [...new Set([games[0], lastPlayed(games)])]);
  for (const candidate of candidates.sort((a, b) => Number(a.imported ?? 0) - Number(b.imported ?? 0))) {
    const summary = candidate.about ? candidate : await completeSummary(saves, candidate.id, loadPage);
    const { about, address, savedAt = 0 } = summary ?? candidate;
    if (!about?.isUnderWay || (about.board === undefined && about.score !== undefined)) continue;
    if (hasExpired(about) && Date.now() > savedAt + GRACE_MS) continue;
    const opens = groups.some(([first]) => first === candidate && first.openedAt > 0);
    const href = addressOf(id, opens ? queryOfAddress(address) : queryOfSave(queryOfAddress(address), candidate.id));
    return [{ id, href, underWay: true, variant: about.variant, scores: readScores(store, about.board ?? '') }];
  }
  return undefined;
}

/** A new game in the size or mode last played, with the best that was made in it. */
async function offerNewGame(id: string, visit: Visit | undefined): Promise<Offer[]> {
  const hasScores = store.keys().some((key) => key.startsWith(SCORES_PREFIX + id));
  if (!visit && !hasScores) return [];
  const mode = visit?.board === undefined ? await findMode(id, visit?.query ?? '') : visit;
  const isOfToday = mode.expiresAt !== undefined && !hasExpired(mode);
  const href = addressOf(id, queryWithout(mode.query, ...(isOfToday ? [] : ['seed']), 'taken'));
  return [{ id, href, underWay: false, variant: mode.variant, scores: readScores(store, mode.board ?? '') }];
}

/** For a visit that an earlier release noted, which has only its address. */
async function findMode(id: string, query: string): Promise<Omit<Visit, 'id'>> {
  const played = saves.summaries.filter(({ game, about }) => game === id && about?.isPlayed && about.board);
  const latest = groupByAddress(played).find(([{ address }]) => queryOfAddress(address) === query)?.[0];
  if (latest) return { query, ...latest.about };
  const page = await loadPage(id);
  if (!page?.scoreboard) return { query };
  const dealt = (await import('./describe.ts')).describeDeal(page, queryWithout(query, 'seed', 'taken'));
  return dealt.board || query === '' ? { query, ...dealt } : findMode(id, '');
}

function hasExpired({ expiresAt }: { expiresAt?: number | undefined }): boolean {
  return expiresAt !== undefined && Date.now() >= expiresAt;
}
