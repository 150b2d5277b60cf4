// The contract between a site of several games and the page of one of them.
import type { Game } from '../../timeline/game.ts';
import type { Cartridge } from '../cartridge.ts';
import type { Notify } from '../notices.ts';
import type { Player } from '../player.ts';
import type { Scoring, Session } from '../session.ts';
import type { SettingValues } from './setting.ts';

/** A game as a site shows it: the cartridge, how it is saved and scored, and what stands around the field. */
export interface GamePage extends Scoring {
  readonly cartridge: Cartridge;
  /** Whether its games are saved. */
  readonly saves: boolean;
  /** Whether the page is dark in either theme. */
  readonly darkRoom?: boolean;
  /** Options for a new game where the address gives none. */
  defaults?(settings: SettingValues): object;
  /** For a game with ticks that are no moves: whether there is anything to keep. Without it, any tick counts. */
  hasBegun?(game: Game): boolean;
  /** Whether there is something to continue. */
  isUnderWay?(game: Game): boolean;
  /** A few words on a game's size or mode, such as "5 × 5", or nothing for the usual one. */
  variant?(game: Game): string | undefined;
  /** Fills the page, once the cartridge is playing. */
  start(host: Host): void;
}

/** The end of a game. */
export interface Verdict {
  readonly title: string;
  readonly detail: string;
  readonly won: boolean;
  /** Set to celebrate a best score. */
  readonly record?: 'plain' | 'assisted' | undefined;
  /** Offered under Enter. */
  readonly tryAgain?: (() => void) | undefined;
  /** Offered under Space. */
  readonly keepGoing?: (() => void) | undefined;
}

/** What a site hands to a game's page. */
// biome-ignore lint/suspicious/noExplicitAny: each page narrows this to its own player
export interface Host<P extends Player = any> {
  readonly player: P;
  readonly session: Session;
  readonly settings: SettingValues;
  /** Aborts when the page is left. */
  readonly signal: AbortSignal;
  /** For scores, and for captions. They lie above and below the field, or to its left and right where there is room. */
  readonly above: HTMLElement;
  readonly below: HTMLElement;
  /** For the few buttons that a player uses all the time, and for the rest. */
  readonly bar: HTMLElement;
  readonly menu: HTMLElement;
  /** The grid around the field, for what needs a place of its own. */
  readonly layout: HTMLElement;
  /** Says something to a screen reader, once. */
  announce(text: string): void;
  readonly notify: Notify;
  /** Shows how a game ended, beside the field, until it is called with null. The same verdict again changes nothing. */
  showVerdict(verdict: Verdict | null): void;
  /** The options that the address gives. */
  readonly addressOptions: Readonly<Record<string, unknown>>;
  /** The address of this game with other options. */
  addressWith(options: Record<string, unknown>): string;
}
