import type { GamePage } from '../../games/host/host.ts';
import type { Listing } from '../../games/host/listing.ts';
import type { RendererChoice } from '../../render/pick-renderer.ts';
import type { HotRules } from '../../runtime/hot/hot-rules.ts';
import { mountWith } from '../../runtime/mount.ts';
import type { Surroundings } from '../../runtime/mount-settings.ts';
import type { Player } from '../../runtime/player/player.ts';
import { randomSeed } from '../../runtime/random-seed.ts';
import { Session, type SessionSettings } from '../../runtime/saves/session.ts';
import { confirmAction } from '../../runtime/ui/dialog.ts';
import { el, setText } from '../../runtime/ui/dom.ts';
import { type Game, startGame } from '../../timeline/game.ts';
import { OptionError } from '../../timeline/options.ts';
import { addressOf, queryWithout, saveAddress } from '../address-of.ts';
import { offerToConsole } from '../console.ts';
import { findGame } from '../games.ts';
import { routeReplay } from '../open-replay-file.ts';
import { showMessage } from '../pages/message.ts';
import { ONLINE } from '../relay.ts';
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
  if (!import.meta.hot) return play(route, listing, page, address);
  const { playOnEachSave } = await import('./hot-page.ts');
  await playOnEachSave(listing.id, route.signal, (latest, hot) => play(route, listing, latest, address, hot));
}

async function play(route: Route, listing: Listing, page: GamePage, address: Address, hot?: HotRules): Promise<void> {
  const { id } = listing;
  const { field } = page.cartridge;
  const places = createLayout(listing, page.darkRoom);
  places.layout.style.setProperty('--aspect', String(field.width / field.height));
  const addressWith = (options: object): string =>
    addressOf(id, writeQuery({ ...options, renderer: address.renderer, debug: address.debug }));
  let isCarried = false;
  const around: Surroundings = {
    ...places,
    signal: route.signal,
    store,
    notify,
    openSession(carried) {
      // Not sooner: if new rules throw on the old game, its page stays.
      route.show(listing.title, places.dock);
      isCarried = carried !== undefined;
      return openSession(page, address, carried ? undefined : (route.handed.chosen ?? address.save), carried);
    },
    routeReplay: (game, source) => routeReplay(route, game, source),
    linkFragment: (packed) => `/${id}?${packed}`,
    takeOver: (game) => route.go(addressWith({ taken: true }), { chosen: { game, borrowed: true } }),
  };
  const renderer = address.renderer ?? (settings.get(RENDERER) as RendererChoice);
  const online = page.online && ONLINE;
  const how = { input: 'page', renderer, debug: address.debug, muted: !settings.get(SOUND), online, hot } as const;
  const loadOverlay = () => import('../../devtools/overlay/overlay.ts');
  const mounted = await mountWith(loadOverlay, places.field, page.cartridge, how, around);
  const { player } = mounted;
  const session = mounted.session as Session;
  const { signal } = player.input;
  if (signal.aborted) return;
  if (renderer === 'webgl' && player.stage.kind !== 'webgl') notify('WebGL2 is not available, so the canvas is used.');
  if (session.wasChosen && address.taken && !address.save) {
    if (page.saves) notify('Taken over. This game is saved apart from yours, and sets no scores.', SAVES_LINK);
    else notify(`Taken over. ${listing.title} is not saved: save a replay to keep it.`);
  }
  const dropFromAddress = (name: string): void =>
    history.replaceState(history.state, '', addressOf(id, queryWithout(route.query.toString(), name)));
  // A reload then resumes whatever is being played by then.
  if (address.save) dropFromAddress('save');

  followSettings(player, signal);
  if (page.saves) guardSaves(page, player);
  if (page.saves && !address.taken) noteVisits(page, player, address);
  const announce = (text: string): void => places.announcer.replaceChildren(el('p', {}, text));
  const menu = addMenu(places.header, id, mounted);
  places.below.append(mounted.pauseNote);
  places.bar.append(...[mounted.buttons.pause, mounted.buttons.invite].filter((each) => each !== undefined));
  let watching = false;
  player.on('change', () => {
    setText(places.variant, (player.mode !== 'demo' && page.variant?.(player.shown)) || '');
    if (watching && player.mode !== 'replay' && route.query.has('replay')) dropFromAddress('replay');
    watching = player.mode === 'replay';
  });
  const addressOptions = address.options;
  const showVerdict = addVerdict(player, session, places.below, places.layout);
  const showScores = (): void => openScoreTable(player, page, signal);
  const startAt = (options: object, gameOptions: object): void => {
    const game = startGame(page.cartridge.rules, { seed: randomSeed(), ...options, ...gameOptions });
    route.go(addressWith(options), { chosen: { game, borrowed: false } });
  };
  const resumeAt = (options: object): void => route.go(addressWith(options), { optionsBefore: player.game.options });
  const confirmNewGame = (startNew: () => void, how?: { pause: boolean }): void =>
    player.afterSeek(() => {
      if (!page.isUnderWay?.(player.game)) return startNew();
      if (how?.pause && player.hasClock) player.setPaused(true);
      confirmAction('Give up this game?', 'Start a new game', signal, startNew, 'It stays under Saved games.');
    });
  const services = { announce, notify, showVerdict, showScores, confirmNewGame, startAt, addressOptions, addressWith };
  page.start({
    ...places,
    optionsBefore: route.handed.optionsBefore,
    resumeAt,
    menu,
    player,
    session,
    settings,
    signal,
    ...services,
  });
  player.refresh();
  // The scores and buttons have just taken their room.
  player.stage.fit();
  offerToConsole(player, signal);
  const replay = route.query.has('replay') ? location.hash : route.handed.replay;
  if (replay && !isCarried) mounted.watch(replay);
}

async function openSession(
  page: GamePage,
  address: Address,
  chosen: SessionSettings['chosen'],
  carried?: Game,
): Promise<Session> {
  const { rules } = page.cartridge;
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
    chosen,
    carried,
  });
}

/** Keeps the card up with the size or mode of the player's game. */
function noteVisits(page: GamePage, player: Player, { query }: Address): void {
  let noted: Game | undefined;
  player.on('change', () => {
    if (player.game === noted || player.match) return;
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
