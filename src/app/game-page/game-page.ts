import type { RendererChoice } from '../../render/pick-renderer.ts';
import { el } from '../../runtime/dom.ts';
import { type Fittings, mountFitted } from '../../runtime/mount.ts';
import type { Player } from '../../runtime/player.ts';
import type { Game } from '../../timeline/game.ts';
import { OptionError } from '../../timeline/options.ts';
import { findGame } from '../games.ts';
import type { Listing } from '../listing.ts';
import { routeReplay, takeWaitingReplay } from '../open-replay-file.ts';
import { showMessage } from '../pages/message.ts';
import { notify, type Route, settings, store } from '../site.ts';
import { addressOf } from '../stored/recent.ts';
import { RENDERER, SOUND } from '../stored/settings.ts';
import { type Address, readAddress, writeQuery } from './address.ts';
import type { GamePage } from './host.ts';
import { createLayout } from './layout.ts';
import { Session } from './session.ts';

declare global {
  interface Window {
    /** For the console, while a game's page takes input. */
    bulwark?: { readonly game: Game; readonly player: Player };
  }
}

/** A game taken over from a replay, on its way to its own address. */
let takenOver: Game | undefined;

export async function showGame(route: Route): Promise<void> {
  const listing = findGame(route.name) as Listing;
  const { page } = await listing.load();
  if (route.signal.aborted) return;
  let address: Address;
  try {
    address = readAddress(page.cartridge.rules, route.query);
  } catch (error) {
    if (!(error instanceof OptionError)) throw error;
    const way = { href: addressOf(listing.id), label: `Play ${listing.title}` };
    return showMessage(route, 'This address has a bad option', error.message, way);
  }
  await play(route, listing, page, address);
}

async function play(route: Route, listing: Listing, page: GamePage, address: Address): Promise<void> {
  const { signal } = route;
  const { id } = listing;
  const session = new Session(page, address, takenOver?.rules.id === id ? takenOver : undefined);
  takenOver = undefined;
  const places = createLayout(listing);
  const { field } = page.cartridge;
  places.layout.style.setProperty('--aspect', String(field.width / field.height));
  route.show(listing.title, places.dock);

  const addressWith = (options: object): string =>
    addressOf(id, writeQuery({ ...options, renderer: address.renderer, debug: address.debug }));
  const fittings: Fittings = {
    game: session.game,
    toolbar: places.tools,
    dock: places.dock,
    store,
    notify,
    routeReplay,
    linkFragment: (packed) => `/${id}?${packed}`,
    takeOver(game) {
      takenOver = game;
      notify('You have taken over. This game is saved apart from your own, and sets no scores.');
      goTo(addressWith({ taken: true }));
    },
    closeReplay: () =>
      history.replaceState(null, '', location.hash.replace(/[?&]replay=[^&]*/, '').replace(/^([^?]*)&/, '$1?')),
    viewer: places.viewer,
  };
  const renderer = address.renderer ?? (settings.get(RENDERER) as RendererChoice);
  const mountSettings = { input: 'page', renderer, debug: address.debug, muted: !settings.get(SOUND) } as const;
  const { player, watch, unmount } = await mountFitted(places.field, page.cartridge, mountSettings, fittings);
  if (signal.aborted) return unmount();
  if (renderer === 'webgl' && player.stage.kind !== 'webgl') notify('WebGL2 is not available, so the canvas is used.');

  session.attach(player, signal);
  followSettings(player, signal);
  const announce = (text: string): void => places.announcer.replaceChildren(el('p', {}, text));
  page.start({ ...places, player, session, settings, signal, announce, notify, addressWith });
  // The scores and buttons have just taken their room.
  player.stage.fit();
  window.bulwark = {
    player,
    get game() {
      return player.game;
    },
  };
  signal.addEventListener('abort', () => {
    delete window.bulwark;
    unmount();
  });
  const replay = route.query.has('replay') ? location.hash : takeWaitingReplay(id);
  if (replay) watch(replay);
}

function followSettings(player: Player, signal: AbortSignal): void {
  const followDisplay = (): void => player.setDisplay(settings.display);
  settings.onSystemChange(followDisplay, signal);
  followDisplay();
  let { muted } = player;
  player.on('change', () => {
    if (player.muted !== muted) settings.set(SOUND, !player.muted);
    muted = player.muted;
  });
}

/** Opens the page afresh, even if it is the one in the address. */
function goTo(hash: string): void {
  if (location.hash === hash) window.dispatchEvent(new HashChangeEvent('hashchange'));
  else location.hash = hash;
}
