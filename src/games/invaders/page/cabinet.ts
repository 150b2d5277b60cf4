/** What the page shows and decides besides the game. The view and the controls read it. */
export type Cabinet = ReturnType<typeof createCabinet>;

export function createCabinet() {
  return {
    /** 'attract' cycles the title, a demonstration and the high scores. 'prompt' comes before a new game's first tick. */
    screen: 'game' as 'attract' | 'prompt' | 'game',
    highScore: 0,
    table: [] as readonly { score: number; assisted: boolean }[],
    /** Read as fire goes down, so that a change in another tab counts at once. */
    repeatFire: (): 'touch' | 'always' | 'never' => 'touch',
    /** Whether the player uses a finger, which changes the wording. */
    touch: false,
    /** On the range: asks the next tick to restore the shields. */
    restoreAsked: false,
    /** Made by the controls, for the page to place. */
    thumbPads: [] as HTMLElement[],
    /** A press that may start a game. Returns whether it was used for that. */
    onStart: (_players?: number): boolean => false,
  };
}
