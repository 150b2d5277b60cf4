// What a list shows of a game, and where it belongs. Working that out takes the game's code, so it is stored.
import type { GamePage } from '../../games/host/host.ts';
import type { About, Entry, Summary } from '../../runtime/saves/entry.ts';
import { openEntry, SaveError } from '../../runtime/saves/open-entry.ts';
import { aboutGame, type Describe } from '../../runtime/saves/saved-game.ts';
import { startGame } from '../../timeline/game.ts';
import { queryOfAddress, saveAddress } from '../address-of.ts';
import { normalQuery, readAddress, writeQuery } from '../game-page/address.ts';

/** Loads a game's code. Resolves to undefined if the site has no such game. */
export type LoadPage = (id: string) => Promise<GamePage | undefined>;

export function describerOf(page: GamePage): Describe {
  return (game) => ({
    isPlayed: page.hasBegun?.(game) ?? game.lastTick > 0,
    isUnderWay: page.isUnderWay?.(game) ?? false,
    isFinished: page.score !== undefined && game.tick > 0 && page.cartridge.isOver?.(game.world) !== false,
    score: page.score?.(game),
    board: page.scoreboard?.(game),
    variant: page.variant?.(game),
    expiresAt: page.expiresAt?.(game),
  });
}

/** An earlier release may have spelled it otherwise. A game that has none belongs at the one that its options spell. */
export function locate(page: GamePage, { address, options, borrowed, game }: Summary): string {
  const listed = address?.startsWith(saveAddress(game, '')) ? normalQuery(page, queryOfAddress(address)) : undefined;
  const spelled = writeQuery(borrowed ? { taken: true } : { ...options, seed: undefined });
  return saveAddress(game, listed ?? normalQuery(page, spelled) ?? '');
}

/** Opens a game to learn what its summary lacks, or why it cannot be opened. */
export async function examine(entry: Entry, loadPage: LoadPage): Promise<Partial<Summary>> {
  const { summary } = entry;
  const page = await loadPage(summary.game);
  if (!page) return { fault: summary.game ? 'this site has no such game' : 'it is damaged' };
  try {
    const about = aboutGame(openEntry(page.cartridge.rules, entry).game, describerOf(page));
    return { about, address: locate(page, summary), fault: undefined };
  } catch (error) {
    if (error instanceof SaveError) return { fault: error.message };
    throw error;
  }
}

/** Describes a game that is dealt at an address. */
export function describeDeal(page: GamePage, query: string): Omit<About, 'fingerprint'> {
  const { options } = readAddress(page, new URLSearchParams(normalQuery(page, query) ?? ''));
  return describerOf(page)(startGame(page.cartridge.rules, { ...options, seed: 0 }));
}
