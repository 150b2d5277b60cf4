/** What the page shows and decides besides the game. The view and the controls read it. */
export interface Cabinet {
  /** 'attract' cycles the title, a demonstration and the high scores. 'prompt' comes before a new game's first tick. */
  screen: 'attract' | 'prompt' | 'game';
  highScore: number;
  table: readonly { score: number; assisted: boolean }[];
  /** Read as fire goes down, so that a change in another tab counts at once. */
  repeatFire(): 'touch' | 'always' | 'never';
  /** Whether the player uses a finger, which changes the wording. */
  touch: boolean;
  /** On the range: asks the next tick to restore the shields. */
  restoreAsked: boolean;
  /** Made by the controls, for the page to place. */
  thumbPads: HTMLElement[];
  /** A press that may start a game. Returns whether it was used for that. */
  onStart(players?: number): boolean;
}

export function createCabinet(): Cabinet {
  return {
    screen: 'game',
    highScore: 0,
    table: [],
    repeatFire: () => 'touch',
    touch: false,
    restoreAsked: false,
    thumbPads: [],
    onStart: () => false,
  };
}
