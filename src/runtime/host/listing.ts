import type { GamePage } from './host.ts';
import type { Setting } from './setting.ts';

/** What a site knows of a game before any of its code is loaded. */
export interface Listing {
  /** The id of its rules, its route, and the name of its screenshot. */
  readonly id: string;
  readonly title: string;
  readonly order: number;
  readonly blurb: string;
  readonly settings: readonly Setting[];
  load(): Promise<{ page: GamePage }>;
}

/** A game's part of a site's instructions. */
export interface Manual {
  /** What the screenshot shows. */
  readonly pictureText: string;
  readonly instructions: readonly string[];
  readonly controls: readonly (readonly [action: string, how: string])[];
}
