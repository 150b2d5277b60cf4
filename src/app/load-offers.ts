import { store } from './site.ts';
import type { Offer } from './stored/offer.ts';

/** Reading saves takes the games' code, so someone who has never played is spared it. Without it, games are just offered. */
export async function loadOffers(): Promise<Offer[]> {
  if (!store.keys().some((key) => /^(slot|scores|aside|recent)\b/.test(key))) return [];
  return import('./stored/offers.ts').then(({ readOffers }) => readOffers()).catch(() => []);
}
