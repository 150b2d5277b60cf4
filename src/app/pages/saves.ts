import { confirmAction } from '../../runtime/dialog.ts';
import { button, el } from '../../runtime/dom.ts';
import { saveFile } from '../../runtime/files.ts';
import { addressOf } from '../address-of.ts';
import { queryOfSave } from '../game-page/address.ts';
import { loadPage } from '../games.ts';
import type { Route } from '../site.ts';
import { exportGame } from '../stored/backup.ts';
import type { FoundGame } from '../stored/catalogue.ts';
import { deleteGames, deleteUnreadable, findSpareDeals, isPlayed, isUnderWay, readLibrary } from '../stored/library.ts';
import { usedShare } from '../stored/persistence.ts';
import { saves } from '../stored/saves.ts';
import { createDataActions } from './data-actions.ts';
import { followOtherTabs } from './other-tabs.ts';
import { SavePictures } from './save-pictures.ts';
import { countGames, dateOf, describeUnreadable, titleOf } from './save-wording.ts';
import { showTextPage } from './text-page.ts';

/** Asks, and deletes those of the games then stored that `isMeant` picks: another tab may have played on meanwhile. */
type AskToDelete = (question: string, isMeant: (game: FoundGame) => boolean, note?: string) => void;

export async function showSaves(route: Route): Promise<void> {
  const { signal } = route;
  const pictures = new SavePictures(signal);
  const list = el('ul', { class: 'saves' });
  const summary = el('div', { class: 'saves-summary', tabindex: -1 });
  const change = async (act: (games: readonly FoundGame[]) => void): Promise<void> => {
    act((await readLibrary(saves, loadPage)).games);
    await update();
    // The button that had the focus is gone.
    summary.focus({ preventScroll: true });
  };
  const askToDelete: AskToDelete = (question, isMeant, note) =>
    confirmAction(question, 'Delete', signal, () => change((games) => deleteGames(saves, games.filter(isMeant))), note);
  const askToClear = (): void =>
    confirmAction('Delete what cannot be read?', 'Delete', signal, () =>
      change((games) => deleteUnreadable(saves, games)),
    );

  const update = async (): Promise<void> => {
    const { games, unreadable } = await readLibrary(saves, loadPage);
    deleteGames(saves, findSpareDeals(saves, games));
    const played = games.filter(isPlayed);
    list.replaceChildren(...played.map((game) => createRow(game, pictures, askToDelete)));
    summary.replaceChildren(...createSummary(played, askToDelete));
    if (unreadable.length === 0) return;
    const text = el('span', {}, `Set aside: ${describeUnreadable(unreadable)}. An export keeps that data.`);
    summary.append(
      el('p', { class: 'row' }, text, button('Delete what cannot be read', askToClear, { class: 'button' })),
    );
  };
  await update();
  followOtherTabs(update, signal);
  showTextPage(route, 'Saved games', el('section', {}, summary, ...createDataActions(route, update)), list);
}

function createSummary(games: readonly FoundGame[], askToDelete: AskToDelete): HTMLElement[] {
  const share = usedShare();
  const percent = share < 0.01 ? 'Under 1' : Math.round(100 * share);
  const count = games.length > 0 ? `${countGames(games.length)} saved` : 'No games are saved yet';
  const isEnded = (game: FoundGame): boolean => isPlayed(game) && !isUnderWay(game);
  const ended = games.filter(isEnded).length;
  const deleteEnded = (): void => askToDelete(`Delete ${countGames(ended)} that are not under way?`, isEnded);
  return [
    el('h2', {}, count),
    el(
      'p',
      { class: 'row' },
      el('meter', { value: share, high: 0.8, optimum: 0, 'aria-label': 'Storage in use' }),
      el('span', {}, `${percent}% of the browser’s storage is in use. No game is deleted unless you ask.`),
      ended > 1 && button('Delete finished games', deleteEnded, { class: 'button' }),
    ),
  ];
}

function createRow(found: FoundGame, pictures: SavePictures, askToDelete: AskToDelete): HTMLElement {
  const { saved, page, query } = found;
  const { game, id } = saved;
  const [title, date, score] = [titleOf(found), dateOf(found), page.score?.(game) ?? 0];
  const seed = new URLSearchParams(query).get('seed');
  const tags = [
    isUnderWay(found) ? 'Under way' : page.cartridge.isOver?.(game.world) !== false && game.tick > 0 && 'Finished',
    saved.borrowed && 'Taken over from a replay',
    seed !== null && `Seed ${seed}`,
    saves.held.includes(saved) && 'Only in this tab: storage is blocked or full',
  ];
  const save = (): void => saveFile(`bulwark-${game.rules.id}-${score}.json`, exportGame(found));
  const remove = (): void =>
    askToDelete('Delete this game?', (other) => other.saved.id === id, `${title}, score ${score}. ${date}.`);
  return el(
    'li',
    { 'aria-label': `${title}, score ${score}` },
    pictures.create(page.cartridge, game),
    el(
      'div',
      {},
      el('h2', {}, title),
      el('p', { class: 'saves-score' }, `Score ${score}`, saved.assisted && el('small', {}, ' with help')),
      el('p', {}, [date, ...tags].filter(Boolean).join(' · ')),
    ),
    el(
      'p',
      { class: 'row' },
      el('a', { class: 'button primary', href: addressOf(game.rules.id, queryOfSave(query, id)) }, 'Open'),
      button('Export', save, { class: 'button', 'aria-label': 'Export this game' }),
      button('Delete', remove, { class: 'button', 'aria-label': 'Delete this game' }),
    ),
  );
}
