// The contract between the site and a game's page, and the few tools that such a page may use.

import type { Cartridge } from '../../runtime/cartridge.ts';
import type { Player } from '../../runtime/player.ts';
import type { Game } from '../../timeline/game.ts';
import type { Settings } from '../stored/settings.ts';
import type { Session } from './session.ts';

export { confirmAction, isDialogOpen, openDialog } from '../../runtime/dialog.ts';
export { button, el, setText } from '../../runtime/dom.ts';

export interface GamePage {
  readonly cartridge: Cartridge;
  /** How many games an address keeps, for undo to reach past a restart. 0 saves nothing. */
  readonly keepGames: number;
  /** Options for a new game where the address gives none. */
  defaults?(settings: Settings): object;
  /** Which scores a game competes with, if any. */
  scoreboard?(game: Game): string | undefined;
  score?(game: Game): number;
  isUnderWay?(game: Game): boolean;
  /** Fills the page, once the cartridge is mounted. */
  start(host: Host): void;
}

// biome-ignore lint/suspicious/noExplicitAny: each page narrows this to its own player
export interface Host<P extends Player = any> {
  readonly player: P;
  readonly session: Session;
  readonly settings: Settings;
  /** Aborts when the page is left. */
  readonly signal: AbortSignal;
  /** Above the field, below it, and the place for buttons. */
  readonly above: HTMLElement;
  readonly below: HTMLElement;
  readonly actions: HTMLElement;
  /** The whole page, for what needs a place of its own. */
  readonly layout: HTMLElement;
  /** Says something to a screen reader, once. */
  announce(text: string): void;
  notify(text: string): void;
  /** The address of this game with other options. */
  addressWith(options: Record<string, unknown>): string;
}
