// A game in an element of anyone's page, with a toolbar, notices and saves of its own.
import type { World } from '../ecs/world.ts';
import { type Game, startGame } from '../timeline/game.ts';
import type { Cartridge } from './cartridge.ts';
import { button, el } from './dom.ts';
import type { HotRules } from './hot/hot-rules.ts';
import { createNotices, type Notify } from './notices.ts';
import type { LoadOverlay } from './overlay-switch.ts';
import type { Player } from './player.ts';
import { randomSeed } from './random-seed.ts';
import { cleanLink } from './replays/clean-link.ts';
import type { ReplaySource } from './replays/source.ts';
import type { Scoring, Session } from './session.ts';
import { type PlayerSettings, startPlayer } from './start-player.ts';
import { Store } from './storage/store.ts';

const TOOLBAR = ['pause', 'sound', 'restart', 'replay', 'debug'] as const;

/**
 * What {@link mount} takes.
 * @see {@link mount}
 */
export interface MountSettings<Options = object> extends PlayerSettings {
  /** The game's options. The seed is random if left out. */
  options?: Partial<Options> & { seed?: number };
  /**
   * A list picks the buttons of the row, in its order. False leaves the row out, and `Mounted.toolbar` can then be put
   * elsewhere. The keys of a button that is left out still work.
   */
  toolbar?: boolean | readonly ('pause' | 'sound' | 'restart' | 'replay' | 'debug')[];
  /**
   * Keeps the game in the browser, so that it resumes after a reload, and the best of the `score` that its rules
   * describe. Each set of `options` has a save and a best score of its own. An object replaces that way of scoring.
   */
  save?: boolean | Scoring;
  /** Under Vite's dev server, carries the game over to the code that you save. Give it what `hotRules` returns. */
  hot?: HotRules;
}

/**
 * A game that is playing in a page.
 * @see {@link mount}
 */
// biome-ignore lint/suspicious/noExplicitAny: a bare `Mounted` must admit every game's options and input
export interface Mounted<W extends World = any, Options = any, GameInput = any, State = any> {
  /** The loop, which has the game. */
  readonly player: Player<W, Options, GameInput, State>;
  /** The save and the best scores, if `save` was asked for. */
  readonly session?: Session;
  /** The row of buttons. Append your own. */
  readonly toolbar: HTMLElement;
  /** Shows a short message over the game for a while. */
  readonly notify: Notify;
  /** Starts a new game with the same options. */
  restart(): void;
  /** Opens a replay file or link in the viewer. What is wrong with a bad one is shown to the player. */
  watch(source: ReplaySource): Promise<void>;
  /** Removes every element, listener, style, sound and texture. */
  unmount(): void;
}

export async function mountWithOverlay(
  loadOverlay: LoadOverlay,
  element: HTMLElement,
  cartridge: Cartridge,
  settings: MountSettings,
): Promise<Mounted> {
  if (!(element instanceof HTMLElement)) throw new TypeError(`mount needs an element to play in, not ${element}.`);
  for (const name of toolbarOf(settings)) {
    if (!TOOLBAR.includes(name))
      throw new RangeError(`The toolbar has no button "${name}". It has ${TOOLBAR.join(', ')}.`);
  }
  // A production build leaves this out, and the file with it.
  if (import.meta.env?.DEV) (await import('./hot/rule-warnings.ts')).warnOfFaults(cartridge.rules);
  const start = (carried?: Game): Promise<Mounted> => mountGame(loadOverlay, element, cartridge, settings, carried);
  return settings.hot ? settings.hot.restarter.restart(cartridge.rules, start) : start();
}

function toolbarOf({ toolbar }: MountSettings): readonly (typeof TOOLBAR)[number][] {
  return typeof toolbar === 'object' ? toolbar : TOOLBAR;
}

async function mountGame(
  loadOverlay: LoadOverlay,
  element: HTMLElement,
  cartridge: Cartridge,
  settings: MountSettings,
  carried?: Game,
): Promise<Mounted> {
  const { rules } = cartridge;
  const { area, notify } = createNotices();
  const life = new AbortController();
  const giveUp = (error: unknown): never => {
    life.abort();
    throw error;
  };
  // On demand, so that a game that does not save need not download it.
  const session = settings.save
    ? await import('./own-session.ts')
        .then(({ openOwnSession }) => openOwnSession(rules, settings, { notify, carried, signal: life.signal }))
        .catch(giveUp)
    : undefined;
  const newGame = (): Game => startGame(rules, { seed: randomSeed(), ...settings.options });
  const restart = (): void => player.afterSeek(() => player.load(session?.restart() ?? newGame()));
  const viewer = el('div');
  const { player, column, buttons, pauseNote, watch } = await startPlayer(element, cartridge, settings, {
    game: session?.game ?? carried ?? newGame(),
    signal: life.signal,
    store: new Store(),
    notify,
    loadOverlay,
    viewer,
    takeOver: (game) => player.load(session?.takeOver(game) ?? game, { paused: !player.turnBased }),
  }).catch(giveUp);
  const offered = { ...buttons, restart: button('Restart', restart, { 'data-returns-keys': true }) };
  const toolbar = el('div', { class: 'bulwark-toolbar' }, ...toolbarOf(settings).map((name) => offered[name]));
  column.firstElementChild?.append(pauseNote, area);
  column.append(viewer, ...(settings.toolbar === false ? [] : [toolbar]));
  life.signal.addEventListener('abort', () => toolbar.remove());
  session?.attach(player, life.signal);
  if (player.game.tick > 0 && player.hasClock) player.setPaused(true);
  player.stage.fit();

  const followLink = (): void => {
    if (cleanLink(location.hash).startsWith('#replay=')) watch(location.hash, { ownOnly: true });
  };
  window.addEventListener('hashchange', followLink, { signal: life.signal });
  followLink();
  return { player, session, toolbar, notify, restart, watch: (source) => watch(source), unmount: () => life.abort() };
}
