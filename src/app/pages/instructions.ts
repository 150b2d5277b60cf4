import { el } from '../../runtime/dom.ts';
import { GAMES, pictureOf } from '../games.ts';
import type { Listing, Manual } from '../listing.ts';
import type { Route } from '../site.ts';
import { addressOf } from '../stored/recent.ts';
import { showSheet } from './sheet.ts';

const MANUALS = import.meta.glob<Manual>('../../games/*/page/manual.ts', { eager: true, import: 'manual' });

const EVERY_GAME = [
  'Your game is saved as you play, in this browser only. Close the tab whenever you like.',
  '“Replay” saves the game as a file or copies it as a link. Whoever opens it can watch, and take over at any point.',
  'F3, the backquote key or “Debug” opens the overlay, which shows frame times and can step back through the game.',
  'Keys go by their place on the keyboard. The letters here are those of a QWERTY one.',
];

export function showInstructions(route: Route): void {
  const sections = GAMES.map(createSection);
  const common = el('section', {}, el('h2', {}, 'In every game'), listOf(EVERY_GAME));
  showSheet(route, 'Game Instructions', ...sections, common);
  sections[GAMES.findIndex(({ id }) => id === route.query.get('game'))]?.scrollIntoView();
}

function listOf(lines: readonly string[]): HTMLElement {
  return el('ul', {}, ...lines.map((line) => el('li', {}, line)));
}

function createSection(game: Listing): HTMLElement {
  const { pictureText, instructions, controls } = MANUALS[`../../games/${game.id}/page/manual.ts`];
  const rows = controls.map(([action, how]) => el('tr', {}, el('th', { scope: 'row' }, action), el('td', {}, how)));
  return el(
    'section',
    { class: 'instructions' },
    el('h2', {}, game.title),
    el('img', { src: pictureOf(game), alt: pictureText, width: 480, height: 480 }),
    el(
      'div',
      {},
      listOf(instructions),
      el('table', { 'aria-label': `Controls of ${game.title}` }, ...rows),
      el('a', { class: 'button primary', href: addressOf(game.id) }, `Play ${game.title}`),
    ),
  );
}
