import { quote } from '../../timeline/quote.ts';
import type { Exported, Imported } from '../stored/backup.ts';
import type { FoundGame } from '../stored/catalogue.ts';

const MOST_NAMED = 5;

export function countGames(count: number): string {
  return `${count} ${count === 1 ? 'game' : 'games'}`;
}

export function titleOf({ page, saved }: FoundGame): string {
  return [page.cartridge.title, page.variant?.(saved.game)].filter(Boolean).join(', ');
}

export function dateOf({ saved }: FoundGame): string {
  if (saved.savedAt === undefined) return 'Date not recorded';
  return new Date(saved.savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

export function describeUnreadable(reasons: readonly string[]): string {
  return `${countGames(reasons.length)} that cannot be read (${[...new Set(reasons)].join('; ')})`;
}

export function describeExport({ games, unreadable }: Exported): string[] {
  const sentences = [`Exported ${countGames(games)}, with your scores and settings.`];
  if (unreadable.length === 0) return sentences;
  return [...sentences, `Left out: ${describeUnreadable(unreadable)}. The file keeps that data as it is, set aside.`];
}

export function describeImport(fileName: string, imported: Imported): string[] {
  const { added, alreadyHere, didNotFit, stayed, unreadable, otherLeftOut } = imported;
  const name = (game: FoundGame): string => `${titleOf(game)} (score ${game.page.score?.(game.saved.game) ?? 0})`;
  return [
    `Imported ${countGames(added.length)} from ${fileName}.`,
    alreadyHere.length > 0 && `Already here: ${countGames(alreadyHere.length)}.`,
    stayed.length > 0 &&
      `Your game under way stays the one that opens: ${some(stayed.map(name))}. Open the imported ones from Saved games.`,
    didNotFit.length > 0 &&
      `Left out: ${countGames(didNotFit.length)} that did not fit in the browser’s storage: ${some(didNotFit.map(name))}. Make room, and import the file again.`,
    unreadable.length > 0 && `Left out: ${describeUnreadable(unreadable)}.`,
    otherLeftOut.length > 0 && `Left out, being damaged, unknown or too large: ${some(otherLeftOut.map(quote))}.`,
  ].filter((sentence) => sentence !== false);
}

function some(names: string[]): string {
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join('; ') + (more > 0 ? `; and ${more} more` : '');
}
