import type { Scores } from '../../runtime/saves/scores.ts';

/** What a game's card and its Play button offer. */
export interface Offer {
  readonly id: string;
  readonly href: string;
  readonly underWay: boolean;
  /** The size or mode that the link leads to, and the scores made in it. */
  readonly variant: string | undefined;
  readonly scores: Scores;
}
