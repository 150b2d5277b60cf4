import type { Summary } from '../../runtime/saves/entry.ts';
import { quote } from '../../timeline/quote.ts';
import { findGame } from '../games.ts';
import type { Exported, Imported } from '../stored/backup.ts';

const MOST_NAMED = 5;
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function countGames(count: number): string {
  return `${count} ${count === 1 ? 'game' : 'games'}`;
}

export function titleOf({ game, about }: Summary): string {
  return [findGame(game)?.title ?? 'Unknown game', about?.variant].filter(Boolean).join(', ');
}

/** Its title, and its score if it has one. */
export function nameOf(summary: Summary): string {
  const score = summary.about?.score;
  return score === undefined ? titleOf(summary) : `${titleOf(summary)}, score ${score}`;
}

export function dateOf({ savedAt }: Summary): string {
  return savedAt === undefined ? 'Date not recorded' : DATE.format(savedAt);
}

export function describeUnreadable(reasons: readonly unknown[]): string {
  return `${countGames(reasons.length)} that cannot be read (${[...new Set(reasons)].join('; ')})`;
}

export function describeExport({ games, unreadable }: Exported): string[] {
  const sentences = [`Exported ${countGames(games)}, with your scores and settings.`];
  if (unreadable.length === 0) return sentences;
  return [...sentences, `Left out: ${describeUnreadable(unreadable)}. The file keeps that data as it is, set aside.`];
}

export function describeImport(fileName: string, imported: Imported): string[] {
  const { added, alreadyHere, didNotFit, stayed, unreadable, otherLeftOut } = imported;
  return [
    `Imported ${countGames(added.length)} from ${fileName}.`,
    alreadyHere.length > 0 && `Already here: ${countGames(alreadyHere.length)}.`,
    stayed.length > 0 &&
      `Your game under way stays the one that opens: ${some(stayed.map(nameOf))}. Open the imported ones from Saved games.`,
    didNotFit.length > 0 &&
      `Left out: ${countGames(didNotFit.length)} that did not fit in the browser’s storage: ${some(didNotFit.map(nameOf))}. Make room, and import the file again.`,
    unreadable.length > 0 && `Left out: ${describeUnreadable(unreadable)}.`,
    otherLeftOut.length > 0 && `Left out, being damaged, unknown or too large: ${some(otherLeftOut.map(quote))}.`,
  ].filter((sentence) => sentence !== false);
}

function some(names: string[]): string {
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join('; ') + (more > 0 ? `; and ${more} more` : '');
}
