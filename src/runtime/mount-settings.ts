// What `mount` takes and gives.
import type { World } from '../ecs/world.ts';
import type { Match } from '../online/match.ts';
import type { RendererChoice } from '../render/pick-renderer.ts';
import type { Game } from '../timeline/game.ts';
import type { HotRules } from './hot/hot-rules.ts';
import type { Player } from './player/player.ts';
import type { ReplayHooks } from './replays/replay-menu.ts';
import type { ReplaySource } from './replays/source.ts';
import type { Scoring, Session } from './saves/session.ts';
import type { Store } from './saves/store.ts';
import type { Notify } from './ui/notices.ts';
import type { PauseSettings } from './ui/pausing.ts';

export const TOOLBAR = ['pause', 'sound', 'restart', 'invite', 'replay', 'debug'] as const;

/** How a mounted game opens its matches. */
export interface OnlineSettings {
  /** The relay's address, such as `wss://example.com/relay`. If it is left out, it is `relay` in the page's own folder. */
  relay?: string | undefined;
  /** What the others see this player as. If it is left out, the player is asked. */
  name?: string;
  /** @internal What to tell the player if the page has no relay. */
  advice?: string;
}

/**
 * What {@link mount} takes.
 * @see {@link mount}
 */
export interface MountSettings<Options = object> {
  /** The renderer to use. It is `'auto'` if left out. */
  renderer?: RendererChoice;
  /**
   * With `'focus'`, the default, it takes keys, pads and dropped files only in its own element, so it can share a page.
   * With `'page'` it takes them anywhere.
   */
  input?: 'focus' | 'page';
  /** Opens the debug overlay, or keeps it shut. If left out, it is as the player last had it. */
  debug?: boolean;
  /** Starts it with the sound off. */
  muted?: boolean;
  /**
   * Chooses what pauses it. If it is left out, that is P, Escape, a gamepad's start button, and looking away. With
   * false, nothing does but `player.setPaused`, and there is no Pause button.
   */
  pause?: boolean | PauseSettings;
  /** The game's options. The seed is random if left out. */
  options?: Partial<Options> & { seed?: number };
  /**
   * A list picks the buttons of the row, in its order. False leaves the row out, and `Mounted.toolbar` can then be put
   * elsewhere. The keys of a button that is left out still work.
   */
  toolbar?: boolean | readonly ('pause' | 'sound' | 'restart' | 'invite' | 'replay' | 'debug')[];
  /**
   * Keeps the game in the browser, so that it resumes after a reload, and the best of the `score` that its rules
   * describe. Each set of `options` has a save and a best score of its own. An object replaces that way of scoring.
   */
  save?: boolean | Scoring;
  /**
   * With true or settings, the game gets an Invite button, and joins the match that its address names. With a match from
   * `hostMatch` or `joinMatch`, it plays that one, and unmounting does not leave it. The rules need `defineInput`.
   */
  online?: boolean | OnlineSettings | Match;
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
  /** @internal */
  readonly buttons: Record<(typeof TOOLBAR)[number], HTMLButtonElement | undefined>;
  /** @internal */
  readonly pauseNote: HTMLElement;
  /** Shows a short message over the game for a while. */
  readonly notify: Notify;
  /** Starts a new game with the same options. In a match it does nothing. */
  restart(): void;
  /** Opens a replay file or link in the viewer. What is wrong with a bad one is shown to the player. */
  watch(source: ReplaySource): Promise<void>;
  /** Removes every element, listener, style, sound and texture. */
  unmount(): void;
}

/** What a site of several games puts around one of them. */
export interface Surroundings extends ReplayHooks {
  /** Unmounts the game when it aborts, even while it is being mounted. */
  signal: AbortSignal;
  /** Where the overlay goes. */
  dock: HTMLElement;
  /** Remembers the overlay's state. */
  store: Store;
  notify: Notify;
  openSession(carried: Game | undefined): Promise<Session>;
}
