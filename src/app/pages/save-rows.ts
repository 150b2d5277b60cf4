// The list of saved games. Its cost follows what is on the screen and what changed, however many games there are.

import type { Summary } from '../../runtime/saves/entry.ts';
import { button, el } from '../../runtime/ui/dom.ts';
import { addressOf, queryOfAddress, queryOfSave } from '../address-of.ts';
import { saves } from '../stored/saves.ts';
import { createPictures } from './save-pictures.ts';
import { dateOf, nameOf, titleOf } from './save-wording.ts';

/** More than a screen holds. The rest follow in later frames. */
const FIRST_ROWS = 12;
const ROWS_PER_FRAME = 60;

export interface RowActions {
  export(game: Summary): void;
  delete(game: Summary): void;
}

/** Returns the function that fills `list` with these games. */
export function addSaveRows(
  list: HTMLElement,
  actions: RowActions,
  signal: AbortSignal,
): (games: readonly Summary[]) => void {
  const pictureOf = createPictures(signal);
  /** By all that a row shows, so that one that has not changed keeps its element, its picture and the focus. */
  const rows = new Map<string, HTMLElement>();
  let nextFrame = 0;
  signal.addEventListener('abort', () => cancelAnimationFrame(nextFrame));
  const show = (games: readonly Summary[], mostNew = FIRST_ROWS): void => {
    const keyOf = ({ id, about, savedAt, assisted }: Summary): string =>
      `${id} ${about?.fingerprint} ${savedAt} ${assisted} ${saves.isHeld(id)}`;
    const wanted = new Map(games.map((game) => [keyOf(game), game]));
    for (const [key, row] of rows) {
      if (wanted.has(key)) continue;
      row.remove();
      rows.delete(key);
    }
    let next = list.firstElementChild;
    for (const [key, game] of wanted) {
      const row = rows.get(key) ?? (mostNew-- > 0 && createRow(game, pictureOf(game), actions));
      if (!row) continue;
      rows.set(key, row);
      if (row === next) next = row.nextElementSibling;
      else list.insertBefore(row, next);
    }
    cancelAnimationFrame(nextFrame);
    // Two frames on, so that the first rows are painted first.
    const showMore = (): void => {
      nextFrame = requestAnimationFrame(() => show(games, ROWS_PER_FRAME));
    };
    if (mostNew < 0) nextFrame = requestAnimationFrame(showMore);
  };
  return show;
}

function createRow(game: Summary, picture: HTMLElement, actions: RowActions): HTMLElement {
  const { id, about } = game;
  const query = queryOfAddress(game.address);
  const seed = new URLSearchParams(query).get('seed');
  const tags = [
    about?.isUnderWay ? 'Under way' : about?.isFinished && 'Finished',
    game.borrowed && 'Taken over from a replay',
    seed !== null && `Seed ${seed}`,
    saves.isHeld(id) && 'Only in this tab: storage is blocked or full',
  ];
  const score = about ? about.score !== undefined && `Score ${about.score}` : 'Reading…';
  return el(
    'li',
    { 'aria-label': nameOf(game) },
    picture,
    el(
      'div',
      {},
      el('h2', {}, titleOf(game)),
      score && el('p', { class: 'saves-score' }, score, about && game.assisted && el('small', {}, ' with help')),
      el('p', {}, [dateOf(game), ...tags].filter(Boolean).join(' · ')),
    ),
    el(
      'p',
      { class: 'row' },
      el('a', { class: 'button primary', href: addressOf(game.game, queryOfSave(query, id)) }, 'Open'),
      button('Export', () => actions.export(game), { class: 'button', 'aria-label': 'Export this game' }),
      button('Delete', () => actions.delete(game), { class: 'button', 'aria-label': 'Delete this game' }),
    ),
  );
}
