import type { GamePage } from '../games/host/host.ts';
import type { Listing } from '../games/host/listing.ts';

const found = import.meta.glob<Listing>('../games/*/page/listing.ts', { eager: true, import: 'listing' });
import.meta.glob('../games/*/page/*.css', { eager: true });
const pictures = import.meta.glob<string>('../../assets/screenshots/*.webp', { eager: true, import: 'default' });

const inOrder = Object.values(found).sort((a, b) => a.order - b.order);

/** What "Let's play!" starts for someone who has never played. */
export const FIRST_GAME: Listing = inOrder[0];
/** As every page lists them. */
export const GAMES: readonly Listing[] = inOrder.toSorted((a, b) => Number(b.featured ?? 0) - Number(a.featured ?? 0));

export function findGame(id: string): Listing | undefined {
  return GAMES.find((game) => game.id === id);
}

/** Loads a game's code. Resolves to undefined if the site has no such game. */
export async function loadPage(id: string): Promise<GamePage | undefined> {
  return (await findGame(id)?.load())?.page;
}

export function pictureOf({ id }: Listing): string | undefined {
  return pictures[`../../assets/screenshots/${id}.webp`];
}
