import type { GamePage } from '../../games/host/host.ts';

/** Loads a game's code. Resolves to undefined if the site has no such game. */
export type LoadPage = (id: string) => Promise<GamePage | undefined>;
