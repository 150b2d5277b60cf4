// Brings the games of a file into this browser. Each is judged alone, and none replaces one that is here.

import { type Entry, newId, type Summary } from '../../runtime/saves/entry.ts';
import { checkEntry, SaveError } from '../../runtime/saves/open-entry.ts';
import type { SavedGames } from '../../runtime/saves/saved-games.ts';
import { nextTask } from '../../timeline/slices.ts';
import { examine, type LoadPage } from './describe.ts';
import { describeAll, groupByAddress, newestFirst } from './library.ts';
import { readVisits, writeVisits } from './recent.ts';

export interface Addition {
  readonly added: Summary[];
  readonly alreadyHere: Summary[];
  readonly didNotFit: Summary[];
  /** The games under way here that stay the ones to open, though their addresses gained others. */
  readonly stayed: Summary[];
}

/** The played games that are sound, with their summaries complete; and for each of the others, why it is not. */
export async function judgeGames(
  entries: readonly (Entry | undefined)[],
  loadPage: LoadPage,
): Promise<{ sound: Entry[]; faults: string[] }> {
  const [sound, faults]: [Entry[], string[]] = [[], []];
  for (const entry of entries) {
    const summary = entry && { ...entry.summary, ...(await judge(entry, loadPage)) };
    if (!summary || summary.fault) faults.push(summary?.fault ?? 'it is damaged');
    else if (summary.about?.isPlayed) sound.push({ summary, save: entry.save, tail: entry.tail });
  }
  return { sound, faults };
}

/** A game that comes with its summary is not opened: its checksum is enough. */
async function judge(entry: Entry, loadPage: LoadPage): Promise<Partial<Summary>> {
  const { game, about, fault } = entry.summary;
  const page = await loadPage(game);
  if (!page || !about || fault) return nextTask().then(() => examine(entry, loadPage));
  try {
    checkEntry(page.cartridge.rules, entry);
    return {};
  } catch (error) {
    if (error instanceof SaveError) return { fault: error.message };
    throw error;
  }
}

/** Stores as many as fit, the newest first. It repeats no game that is here. */
export async function addGames(saves: SavedGames, entries: readonly Entry[], loadPage: LoadPage): Promise<Addition> {
  const addition: Addition = { added: [], alreadyHere: [], didNotFit: [], stayed: [] };
  const known = new Map((await describeAll(saves, loadPage)).games.map(({ about, id }) => [about?.fingerprint, id]));
  // The copy that is here may have been damaged, and the file be meant to mend that.
  const isSound = async (id: string | undefined): Promise<boolean> =>
    id !== undefined && (await judgeGames([await saves.read(id)], loadPage)).sound.length > 0;
  const local = groupByAddress(saves.summaries);
  for (const entry of entries.toSorted((a, b) => newestFirst(a.summary, b.summary))) {
    const { about, playedAt, openedAt } = entry.summary;
    // Another machine's clock may be ahead, and a game that is here may have this id.
    const times = { playedAt: Math.min(playedAt, Date.now()), openedAt: Math.min(openedAt, Date.now()) };
    const summary = { ...entry.summary, ...times, id: newId(), imported: true };
    if (await isSound(known.get(about?.fingerprint))) addition.alreadyHere.push(summary);
    else if (await saves.add({ ...entry, summary })) addition.added.push(summary);
    else addition.didNotFit.push(summary);
    if (addition.added.at(-1) === summary) known.set(about?.fingerprint, summary.id);
  }
  for (const [newcomer] of groupByAddress(addition.added)) {
    const [open] = local.find(([{ address }]) => address === newcomer.address) ?? [];
    if (open?.about?.isUnderWay) addition.stayed.push(open);
    if (open) await putFirst(saves, open.about?.isUnderWay ? open : newcomer, addition.added);
  }
  // The welcome page looks for saved games only once there has been a visit.
  if (addition.added.length > 0) writeVisits(saves.store, readVisits(saves.store));
  return addition;
}

/** Makes a game the one that opens at its address. One that was here keeps its time, and so its card keeps its game. */
async function putFirst(saves: SavedGames, first: Summary, added: readonly Summary[]): Promise<void> {
  if (added.includes(first)) return saves.amend(first.id, { openedAt: saves.now() });
  const rivals = added.filter(({ address }) => address === first.address).sort((a, b) => b.playedAt - a.playedAt);
  for (const [i, { id, playedAt }] of rivals.entries()) {
    await saves.amend(id, { openedAt: 0, playedAt: Math.max(0, Math.min(playedAt, first.playedAt - 1 - i)) });
  }
}
