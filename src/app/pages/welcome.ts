import { button, el, messageOf } from '../../runtime/dom.ts';
import { onFileDrop, pickFile } from '../../runtime/files.ts';
import { findGame, GAMES, pictureOf } from '../games.ts';
import type { Listing } from '../listing.ts';
import { notify, type Route, store } from '../site.ts';
import { addressOf, readVisits, type Visit } from '../stored/recent.ts';
import { bestOf, readScores } from '../stored/scores.ts';
import { createWordmark } from './wordmark.ts';

export function showWelcome(route: Route): void {
  const visits = readVisits(store).filter(({ id }) => findGame(id));
  const last = visits[0] ?? { id: GAMES[0].id, query: '' };
  const openReplay = (file: File): void => {
    import('../open-replay-file.ts')
      .then(({ openReplayFile }) => openReplayFile(file))
      .catch((error) => notify(messageOf(error)));
  };
  onFileDrop(document, route.signal, openReplay);
  const link = (href: string, label: string, kind = ''): HTMLElement =>
    el('a', { class: `button ${kind}`, href }, label);
  route.show(
    '',
    el(
      'main',
      { class: 'welcome' },
      el('h1', {}, createWordmark(), el('span', { class: 'unseen' }, 'Bulwark')),
      el('p', { class: 'tagline' }, 'Worlds that crumble pixel by pixel. Games that replay exactly.'),
      el(
        'p',
        { class: 'row' },
        link(addressOf(last.id, last.query), "Let's play!", 'primary large'),
        link('#/instructions', 'Game Instructions', 'large'),
      ),
      el(
        'ul',
        { class: 'cards' },
        ...GAMES.map((game) =>
          createCard(
            game,
            visits.find(({ id }) => id === game.id),
          ),
        ),
      ),
      el(
        'nav',
        { class: 'row', 'aria-label': 'More' },
        link('#/settings', 'Settings'),
        link('#/bench', 'Benchmark'),
        button('Open a replay', () => pickFile(openReplay), { class: 'button' }),
      ),
    ),
  );
}

function createCard(game: Listing, visit: Visit | undefined): HTMLElement {
  const best = game.scoreboard ? bestOf(readScores(store, game.scoreboard)) : undefined;
  const href = addressOf(game.id, visit?.underWay ? visit.query : '');
  return el(
    'li',
    {},
    el(
      'a',
      { href, class: 'card' },
      el('img', { src: pictureOf(game), alt: '', width: 480, height: 480 }),
      el('h2', {}, game.title),
      el('p', {}, game.blurb),
      el(
        'p',
        { class: 'card-foot' },
        el('span', {}, best && `Best ${best.score}${best.assisted ? ' (with help)' : ''}`),
        el('strong', {}, visit?.underWay ? 'Continue' : 'Play'),
      ),
    ),
  );
}
