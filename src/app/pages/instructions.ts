import type { Listing, Manual } from '../../games/host/listing.ts';
import { el } from '../../runtime/ui/dom.ts';
import { addressOf } from '../address-of.ts';
import { GAMES, pictureOf } from '../games.ts';
import { loadOffers } from '../load-offers.ts';
import type { Route } from '../site.ts';
import { showTextPage } from './text-page.ts';

const MANUALS = import.meta.glob<Manual>('../../games/*/page/manual.ts', { eager: true, import: 'manual' });

const EVERY_GAME = [
  'Every game but Storm is saved as you play, in this browser only. “Saved games” lists every game that you have played, and none is deleted unless you ask.',
  '“Replay”, in the menu, saves the game as a file or copies it as a link. Whoever opens it can watch, and take over at any point.',
  'F3, the backquote key or “Debug” in the menu opens the overlay, which shows frame times and can step back through the game.',
  'W A S D and I J K L go by their place on a QWERTY keyboard. Shortcuts such as U, H, P and M go by their letter.',
];

export async function showInstructions(route: Route): Promise<void> {
  const offers = await loadOffers();
  const left = route.query.get('game');
  const addressFor = ({ id }: Listing): string =>
    id === left
      ? addressOf(id, route.query.get('from') ?? '')
      : (offers.find((offer) => offer.id === id)?.href ?? addressOf(id));
  const sections = GAMES.map((game) => createSection(game, addressFor(game)));
  const common = el('section', {}, el('h2', {}, 'In every game'), listOf(EVERY_GAME));
  showTextPage(route, 'Game Instructions', ...sections, common);
  const asked = sections[GAMES.findIndex(({ id }) => id === left)];
  asked?.scrollIntoView();
  asked?.querySelector('h2')?.focus({ preventScroll: true });
}

function listOf(lines: readonly string[]): HTMLElement {
  return el('ul', {}, ...lines.map((line) => el('li', {}, line)));
}

function createSection(game: Listing, href: string): HTMLElement {
  const { pictureText, instructions, controls } = MANUALS[`../../games/${game.id}/page/manual.ts`];
  const rows = controls.map(([action, how]) => el('tr', {}, el('th', { scope: 'row' }, action), el('td', {}, how)));
  return el(
    'section',
    { class: 'instructions' },
    el('h2', { tabindex: -1 }, game.title),
    el('img', { src: pictureOf(game), alt: pictureText, width: 480, height: 480 }),
    el(
      'div',
      {},
      listOf(instructions),
      el('table', { 'aria-label': `Controls of ${game.title}` }, ...rows),
      el('a', { class: 'button primary', href }, `Play ${game.title}`),
    ),
  );
}
