import type { Summary } from '../../runtime/saves/entry.ts';
import { confirmAction } from '../../runtime/ui/dialog.ts';
import { button, el, messageOf } from '../../runtime/ui/dom.ts';
import { saveFile } from '../../runtime/ui/files.ts';
import { loadPage } from '../games.ts';
import { notify, type Route } from '../site.ts';
import { completeSummary, deleteWithAside, findSpareDeals, newestFirst, readLibrary } from '../stored/library.ts';
import { estimateUse, NEARLY_FULL_SHARE } from '../stored/persistence.ts';
import { saves } from '../stored/saves.ts';
import { createDataActions } from './data-actions.ts';
import { followOtherTabs } from './other-tabs.ts';
import { addSaveRows } from './save-rows.ts';
import { countGames, dateOf, describeUnreadable, nameOf } from './save-wording.ts';
import { showTextPage } from './text-page.ts';

const isEnded = ({ about }: Summary): boolean => about?.isUnderWay === false;

export async function showSaves(route: Route): Promise<void> {
  const { signal } = route;
  const [count, unreadableRow] = [el('h2'), el('p', { class: 'row' })];
  const [meter, use] = [
    el('meter', { high: NEARLY_FULL_SHARE, optimum: 0, 'aria-label': 'Storage in use' }),
    el('span'),
  ];
  const ask = (question: string, act: () => Promise<void>, note?: string): void => {
    const accept = async (): Promise<void> => {
      await act();
      show();
      // The button that had the focus is gone.
      summary.focus({ preventScroll: true });
    };
    confirmAction(question, 'Delete', signal, accept, note);
  };
  const askToDeleteEnded = (): void => {
    const ended = readLibrary(saves).games.filter(isEnded);
    ask(`Delete ${countGames(ended.length)} that are not under way?`, () => saves.delete(ended));
  };
  const askToClear = (): void =>
    ask('Delete what cannot be read?', () => deleteWithAside(saves, readLibrary(saves).unreadable));
  const deleteEnded = button('Delete finished games', askToDeleteEnded, { class: 'button' });
  const useRow = el('p', { class: 'row' }, meter, use, deleteEnded);
  const summary = el('div', { class: 'saves-summary', tabindex: -1 }, count, useRow, unreadableRow);
  const list = el('ul', { class: 'saves' });
  const showRows = addSaveRows(
    list,
    {
      export: (game) => void exportOne(game).catch((error) => notify(messageOf(error))),
      delete: (game) => ask('Delete this game?', () => saves.delete([game]), `${nameOf(game)}. ${dateOf(game)}.`),
    },
    signal,
  );

  const show = (): void => {
    const { games, unreadable } = readLibrary(saves);
    showRows(games);
    count.textContent = games.length > 0 ? `${countGames(games.length)} saved` : 'No games are saved yet';
    deleteEnded.hidden = games.filter(isEnded).length < 2;
    const text = `Set aside: ${describeUnreadable(unreadable.map(({ fault }) => fault))}. An export keeps that data.`;
    const clear = button('Delete what cannot be read', askToClear, { class: 'button' });
    unreadableRow.replaceChildren(...(unreadable.length > 0 ? [el('span', {}, text), clear] : []));
    unreadableRow.hidden = unreadable.length === 0;
    estimateUse().then((share) => {
      const percent = share === undefined || share < 0.01 ? 'Under 1' : Math.round(100 * share);
      const known = share === undefined ? '' : `${percent}% of the browser’s storage is in use. `;
      Object.assign(meter, { value: share ?? 0, hidden: share === undefined });
      use.textContent = `${known}No game is deleted unless you ask.`;
    });
  };
  // Games from an earlier release are read once. Those that could not be read are tried again, as the site may be newer.
  const retried = new Set<string>();
  const isToRead = ({ id, about, fault }: Summary): boolean => (fault ? !retried.has(id) : !about);
  let reading: Promise<unknown> = Promise.resolve();
  const readRest = async (): Promise<void> => {
    for (const { id } of saves.summaries.filter(isToRead).sort(newestFirst)) {
      if (signal.aborted) return;
      retried.add(id);
      await completeSummary(saves, id, loadPage);
      show();
    }
    await saves.delete(findSpareDeals(saves));
  };
  const update = async (): Promise<void> => {
    await saves.refresh();
    show();
    reading = reading.then(readRest).catch((error) => notify(messageOf(error)));
  };
  await update();
  followOtherTabs(update, signal);
  showTextPage(route, 'Saved games', el('section', {}, summary, ...createDataActions(route, update)), list);
}

async function exportOne({ id, game, about }: Summary): Promise<void> {
  const { exportGame } = await import('../stored/backup.ts');
  saveFile(`${['bulwark', game, about?.score ?? []].flat().join('-')}.json`, await exportGame(saves, id));
}
