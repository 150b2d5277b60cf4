// What the site knows of a game before any of its code is loaded. Each src/games/*/page/listing.ts exports one.
import type { GamePage } from './game-page/host.ts';

export type SettingValue = string | number | boolean;

export interface Setting {
  /** Its key in the stored settings. Games that share a setting use the same key. */
  readonly key: string;
  readonly label: string;
  /** The first is the default. */
  readonly choices: readonly (readonly [value: SettingValue, label: string])[];
}

export interface Listing {
  /** The id of its rules, its route, and the name of its screenshot. */
  readonly id: string;
  readonly title: string;
  readonly order: number;
  readonly blurb: string;
  readonly settings: readonly Setting[];
  /** The scoreboard of the game as it is first offered. */
  readonly scoreboard?: string;
  load(): Promise<{ page: GamePage }>;
}

/** A game's part of the instructions page, exported by its page/manual.ts. */
export interface Manual {
  /** What the screenshot shows. */
  readonly pictureText: string;
  readonly instructions: readonly string[];
  readonly controls: readonly (readonly [action: string, how: string])[];
}
