import type { GamePage } from './host.ts';
import type { Setting } from './setting.ts';

/** What a site knows of a game before any of its code is loaded. */
export interface Listing {
  /** The id of its rules, its route, and the name of its screenshot. */
  readonly id: string;
  /** `title` and `blurb` are the heading and the line on its card. Cards are sorted by rising `order`. */
  readonly title: string;
  readonly order: number;
  readonly blurb: string;
  /** Puts its card first, across the whole page. Its picture should then be 1200x480, and not 480x480. */
  readonly featured?: boolean;
  /** The choices that it adds to the settings page. */
  readonly settings?: readonly Setting[];
  /** Fetches its code, usually with `import('./page.ts')`. */
  load(): Promise<{ page: GamePage }>;
}

/** A game's part of a site's instructions. */
export interface Manual {
  /** What the screenshot shows. */
  readonly pictureText: string;
  /** The rules, as a player needs them. */
  readonly instructions: readonly string[];
  /** The rows of its table of controls. */
  readonly controls: readonly (readonly [action: string, how: string])[];
}
