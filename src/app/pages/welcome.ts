import type { Listing } from '../../games/host/listing.ts';
import { button, el, messageOf } from '../../runtime/ui/dom.ts';
import { onFileDrop, pickFile } from '../../runtime/ui/files.ts';
import { addressOf } from '../address-of.ts';
import { FIRST_GAME, GAMES, pictureOf } from '../games.ts';
import { loadOffers } from '../load-offers.ts';
import { notify, type Route, SAVES_LINK } from '../site.ts';
import type { Offer } from '../stored/offers.ts';
import { followOtherTabs } from './other-tabs.ts';
import { createWordmark } from './wordmark.ts';

export async function showWelcome(route: Route): Promise<void> {
  const openReplay = (file: File): void => {
    import('../open-replay-file.ts')
      .then(({ openReplayFile }) => openReplayFile(route, file))
      .catch((error) => notify(messageOf(error)));
  };
  onFileDrop(document, route.signal, openReplay);
  const link = (href: string, label: string, kind = ''): HTMLAnchorElement =>
    el('a', { class: `button ${kind}`, href }, label);
  const play = link('', "Let's play!", 'primary large');
  const cards = GAMES.map(createCard);
  const showOffers = async (): Promise<void> => {
    const offers = await loadOffers();
    play.setAttribute('href', offers[0]?.href ?? addressOf(FIRST_GAME.id));
    for (const [i, { show }] of cards.entries()) show(offers.find(({ id }) => id === GAMES[i].id));
  };
  await showOffers();
  followOtherTabs(showOffers, route.signal);
  route.show(
    '',
    el(
      'main',
      { class: 'welcome' },
      el('h1', {}, createWordmark(), el('span', { class: 'unseen' }, 'Bulwark')),
      el('p', { class: 'tagline' }, 'Worlds that crumble pixel by pixel. Games that replay exactly.'),
      el('p', { class: 'row' }, play, link('#/instructions', 'Game Instructions', 'large')),
      el('ul', { class: 'cards' }, ...cards.map(({ card }) => el('li', {}, card))),
      el(
        'nav',
        { class: 'row', 'aria-label': 'More' },
        link(SAVES_LINK.href, SAVES_LINK.label),
        link('#/settings', 'Settings'),
        link('#/examples', 'Examples'),
        link('#/bench', 'Benchmark'),
        button('Open a replay', () => pickFile(openReplay), { class: 'button' }),
      ),
    ),
  );
}

function createCard(game: Listing): { card: HTMLElement; show(offer: Offer | undefined): void } {
  const [best, action] = [el('span'), el('strong')];
  const card = el(
    'a',
    { class: game.featured ? 'card featured' : 'card' },
    el('img', { src: pictureOf(game), alt: '', width: game.featured ? 1200 : 480, height: 480 }),
    el('h2', {}, game.title),
    el('p', {}, game.blurb),
    el('p', { class: 'card-foot' }, best, action),
  );
  const show = (offer: Offer | undefined): void => {
    const { plain = 0, assisted = 0 } = offer?.scores ?? {};
    const parts = [offer?.variant, plain > 0 && `Best ${plain}`, assisted > plain && `${assisted} with help`];
    card.setAttribute('href', offer?.href ?? addressOf(game.id));
    best.textContent = parts.filter(Boolean).join(' · ');
    action.textContent = offer?.underWay ? 'Continue' : 'Play';
  };
  return { card, show };
}
