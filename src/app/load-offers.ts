import { store } from './site.ts';
import type { Offer } from './stored/offers.ts';

/** Someone who has never played is spared opening the database. If it cannot be read, games are just offered. */
export async function loadOffers(): Promise<Offer[]> {
  if (!store.keys().some((key) => /^(game|scores|aside|recent)\b/.test(key))) return [];
  return import('./stored/offers.ts').then(({ readOffers }) => readOffers()).catch(() => []);
}
