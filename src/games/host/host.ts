// The contract between a site of several games and the page of one of them.

import type { Cartridge } from '../../runtime/cartridge.ts';
import type { Player } from '../../runtime/player/player.ts';
import type { Scoring, Session } from '../../runtime/saves/session.ts';
import type { Notify } from '../../runtime/ui/notices.ts';
import type { Game } from '../../timeline/game.ts';
import type { SettingValues } from './setting.ts';

/**
 * A game as a site of several games shows it: the cartridge, how it is saved and scored, and what stands around the
 * field. A game that has a page of its own needs only {@link mount}.
 */
export interface GamePage extends Scoring {
  /** The game itself. */
  readonly cartridge: Cartridge;
  /** Whether its games are saved. */
  readonly saves: boolean;
  /** Whether it has an Invite button. Its rules need `defineInput`. */
  readonly online?: boolean;
  /** Whether the page is dark in either theme. */
  readonly darkRoom?: boolean;
  /** Returns the options for a new game where the address gives none. */
  defaults?(settings: SettingValues): object;
  /** Says whether there is anything to keep, for a game with ticks that are no moves. Without it, any tick counts. */
  hasBegun?(game: Game): boolean;
  /** Whether there is something to continue. */
  isUnderWay?(game: Game): boolean;
  /** Returns a few words on a game's size or mode, such as "5 × 5", or nothing for the usual one. */
  variant?(game: Game): string | undefined;
  /** Returns those of an address's options that tell its save from another's. Without it, all of them do. */
  saveOptions?(options: Record<string, unknown>): object;
  /** For a game of one day, returns when that is over, in milliseconds since 1970. Its card then leads elsewhere. */
  expiresAt?(game: Game): number | undefined;
  /** Returns the scoreboards that the table of high scores shows, each under its title. Without it, the game's own. */
  scoreTables?(game: Game): { board: string; title?: string }[];
  /** Fills the page, once the cartridge is playing. The player then emits `change`. */
  start(host: Host): void;
}

/** The end of a game. What it offers, and any best score, are shown only for the player's own game. */
export interface Verdict {
  /** `title` is the headline, and `detail` the line under it. */
  readonly title: string;
  readonly detail: string;
  /** Whether it is shown as a win. */
  readonly won: boolean;
  /** Is offered under the Enter key. */
  readonly tryAgain: () => void;
  /** Is offered under the Space key. */
  readonly keepGoing?: (() => void) | undefined;
}

/** What a site hands to a game's page. */
// biome-ignore lint/suspicious/noExplicitAny: each page narrows this to its own player
export interface Host<P extends Player = any> {
  /** The loop that plays the page's cartridge. */
  readonly player: P;
  /** The game's save and its best scores. */
  readonly session: Session;
  /** What the player has chosen on the settings page. */
  readonly settings: SettingValues;
  /** Aborts when the page is left. */
  readonly signal: AbortSignal;
  /**
   * `above` is for scores, and `below` for captions. They lie to the left and right of the field where there is room.
   */
  readonly above: HTMLElement;
  readonly below: HTMLElement;
  /** `bar` is for the few buttons that a player uses all the time, and `menu` for the rest. */
  readonly bar: HTMLElement;
  readonly menu: HTMLElement;
  /** The grid around the field, for what needs a place of its own. */
  readonly layout: HTMLElement;
  /** Says something to a screen reader, once. */
  announce(text: string): void;
  /** Shows a short message for a while. */
  readonly notify: Notify;
  /** Shows how a game ended, beside the field, until it is called with null. The same verdict again changes nothing. */
  showVerdict(verdict: Verdict | null): void;
  /** Pauses, and opens the table of high scores that the page's `results` fill. */
  showScores(): void;
  /** Calls `startNew`, but asks first if the game is under way. With `pause`, the clock stops for the question. */
  confirmNewGame(startNew: () => void, how?: { pause: boolean }): void;
  /** Goes to the address with `options`, and starts a new game there that also has `gameOptions`. */
  startAt(options: object, gameOptions: object): void;
  /** Goes to the address with `options`, and on with the game that was left there. That page gets `optionsBefore`. */
  resumeAt(options: object): void;
  readonly optionsBefore: Record<string, unknown> | undefined;
  /** The options that the address gives. */
  readonly addressOptions: Readonly<Record<string, unknown>>;
  /** Returns the address of this game with other options. */
  addressWith(options: Record<string, unknown>): string;
}
