import type { RendererChoice } from '../../render/pick-renderer.ts';
import { confirmAction } from '../../runtime/dialog.ts';
import { el, setText } from '../../runtime/dom.ts';
import type { GamePage } from '../../runtime/host/host.ts';
import type { Listing } from '../../runtime/host/listing.ts';
import type { Player } from '../../runtime/player.ts';
import { randomSeed } from '../../runtime/random-seed.ts';
import { Session } from '../../runtime/session.ts';
import { type HostPage, startPlayer } from '../../runtime/start-player.ts';
import { type Game, startGame } from '../../timeline/game.ts';
import { OptionError } from '../../timeline/options.ts';
import { addressOf, queryWithout, saveAddress } from '../address-of.ts';
import { offerToConsole } from '../console.ts';
import { findGame } from '../games.ts';
import { routeReplay, takeWaitingReplay } from '../open-replay-file.ts';
import { showMessage } from '../pages/message.ts';
import { notify, type Route, SAVES_LINK, settings, store } from '../site.ts';
import { describerOf, locate } from '../stored/describe.ts';
import { requestPersistenceOnce, warnIfNearlyFull } from '../stored/persistence.ts';
import { readVisits, writeVisits } from '../stored/recent.ts';
import { saves } from '../stored/saves.ts';
import { RENDERER, SOUND } from '../stored/settings.ts';
import { type Address, readAddress, writeQuery } from './address.ts';
import { createLayout } from './layout.ts';
import { addMenu } from './menu.ts';
import { openScoreTable } from './score-table.ts';
import { addVerdict } from './verdict.ts';

/** A game that was begun at another address, on its way to its own. */
let arriving: { game: Game; borrowed: boolean } | undefined;

export async function showGame(route: Route): Promise<void> {
  const listing = findGame(route.name) as Listing;
  const { page } = await listing.load();
  if (route.signal.aborted) return;
  let address: Address;
  try {
    address = readAddress(page, route.query);
  } catch (error) {
    if (!(error instanceof OptionError)) throw error;
    const way = { href: addressOf(listing.id), label: `Play ${listing.title}` };
    return showMessage(route, 'This address has a bad option', error.message, way);
  }
  if (!import.meta.hot) return void (await play(route, listing, page, address));
  const { playOnEachSave } = await import('./hot-page.ts');
  await playOnEachSave(listing.id, route.signal, (latest, signal, carried) =>
    play({ ...route, signal }, listing, latest, address, carried),
  );
}

async function play(route: Route, listing: Listing, page: GamePage, address: Address, carried?: Game): Promise<Player> {
  const { signal } = route;
  const { id } = listing;
  const { field } = page.cartridge;
  const places = createLayout(listing, page.darkRoom);
  places.layout.style.setProperty('--aspect', String(field.width / field.height));
  route.show(listing.title, places.dock);
  const session = await openSession(page, address, carried);
  if (session.wasChosen && address.taken && !address.save) {
    if (page.saves) notify('Taken over. This game is saved apart from yours, and sets no scores.', SAVES_LINK);
    else notify(`Taken over. ${listing.title} is not saved: save a replay to keep it.`);
  }
  const dropFromAddress = (name: string): void =>
    history.replaceState(history.state, '', addressOf(id, queryWithout(route.query.toString(), name)));
  // A reload then resumes whatever is being played by then.
  if (address.save) dropFromAddress('save');

  const addressWith = (options: object): string =>
    addressOf(id, writeQuery({ ...options, renderer: address.renderer, debug: address.debug }));
  const host: HostPage = {
    game: session.game,
    signal,
    dock: places.dock,
    store,
    notify,
    loadOverlay: () => import('../../devtools/overlay/overlay.ts'),
    routeReplay,
    linkFragment: (packed) => `/${id}?${packed}`,
    takeOver(game) {
      arriving = { game, borrowed: true };
      goTo(addressWith({ taken: true }));
    },
    viewer: places.viewer,
  };
  const renderer = address.renderer ?? (settings.get(RENDERER) as RendererChoice);
  const playerSettings = { input: 'page', renderer, debug: address.debug, muted: !settings.get(SOUND) } as const;
  const started = await startPlayer(places.field, page.cartridge, playerSettings, host);
  const { player } = started;
  if (signal.aborted) return player;
  if (renderer === 'webgl' && player.stage.kind !== 'webgl') notify('WebGL2 is not available, so the canvas is used.');

  session.attach(player, signal);
  followSettings(player, signal);
  if (page.saves) guardSaves(page, player);
  if (page.saves && !address.taken) noteVisits(page, player, address);
  const announce = (text: string): void => places.announcer.replaceChildren(el('p', {}, text));
  const menu = addMenu(places.header, id, started);
  places.below.append(started.pauseNote);
  places.bar.append(started.buttons.pause);
  player.on('change', () => setText(places.variant, (player.mode !== 'demo' && page.variant?.(player.shown)) || ''));
  let watching = false;
  player.on('change', () => {
    if (watching && player.mode !== 'replay' && route.query.has('replay')) dropFromAddress('replay');
    watching = player.mode === 'replay';
  });
  const addressOptions = address.options;
  const showVerdict = addVerdict(player, places.below, places.layout);
  const showScores = (): void => openScoreTable(player, page, signal);
  const startAt = (options: object, gameOptions: object): void => {
    const game = startGame(page.cartridge.rules, { seed: randomSeed(), ...options, ...gameOptions });
    arriving = { game, borrowed: false };
    goTo(addressWith(options));
  };
  const confirmNewGame = (startNew: () => void): void =>
    confirmAction('Give up this game?', 'Start a new game', signal, startNew, 'It stays under Saved games.');
  const services = { announce, notify, showVerdict, showScores, confirmNewGame, startAt, addressOptions, addressWith };
  page.start({ ...places, menu, player, session, settings, signal, ...services });
  // The scores and buttons have just taken their room.
  player.stage.fit();
  offerToConsole(player, signal);
  const replay = route.query.has('replay') ? location.hash : takeWaitingReplay(id);
  if (replay && !carried) started.watch(replay);
  return player;
}

async function openSession(page: GamePage, address: Address, carried?: Game): Promise<Session> {
  const { rules } = page.cartridge;
  const chosen = arriving?.game.rules.id === rules.id ? arriving : address.save;
  arriving = undefined;
  if (page.saves) await saves.refresh();
  for (const summary of saves.summaries.filter(({ game, about }) => game === rules.id && !about)) {
    const located = locate(page, summary);
    if (located !== summary.address) saves.amend(summary.id, { address: located });
  }
  return Session.open({
    rules,
    scoring: page,
    saves,
    describe: describerOf(page),
    address: page.saves ? saveAddress(rules.id, address.query) : undefined,
    keepsEarlierGames: true,
    newOptions(before) {
      // After a take-over the address has no options, and the next game is like the one taken.
      const { seed: _, ...inherited } = (address.taken && before?.options) || {};
      return { ...inherited, ...page.defaults?.(settings), ...address.options };
    },
    notify,
    chosen: carried ? undefined : chosen,
    carried,
  });
}

/** Keeps the card up with the size or mode of the player's game. */
function noteVisits(page: GamePage, player: Player, { query }: Address): void {
  let noted: Game | undefined;
  player.on('change', () => {
    if (player.game === noted) return;
    noted = player.game;
    const about = describerOf(page)(noted);
    if (about.board || !page.scoreboard)
      writeVisits(store, [{ id: noted.rules.id, query, ...about }, ...readVisits(store)]);
  });
}

function guardSaves(page: GamePage, player: Player): void {
  let asked = false;
  warnIfNearlyFull();
  player.on('change', () => {
    const resting = player.mode === 'play' && (player.paused || !player.hasClock);
    if (asked || !resting || !(page.score ?? page.hasBegun)?.(player.game)) return;
    asked = true;
    requestPersistenceOnce();
  });
}

function followSettings(player: Player, signal: AbortSignal): void {
  let { muted } = player;
  const follow = (): void => {
    muted = !settings.get(SOUND);
    player.setDisplay(settings.display);
    player.setMuted(muted);
  };
  settings.onOutsideChange(follow, signal);
  follow();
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
