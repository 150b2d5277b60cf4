import type { Listing } from './listing.ts';

const found = import.meta.glob<Listing>('../games/*/page/listing.ts', { eager: true, import: 'listing' });
import.meta.glob('../games/*/page/*.css', { eager: true });
const pictures = import.meta.glob<string>('../../assets/screenshots/*.webp', { eager: true, import: 'default' });

export const GAMES: readonly Listing[] = Object.values(found).sort((a, b) => a.order - b.order);

export function findGame(id: string): Listing | undefined {
  return GAMES.find((game) => game.id === id);
}

export function pictureOf({ id }: Listing): string | undefined {
  return pictures[`../../assets/screenshots/${id}.webp`];
}
