import { readReplaySource } from '../runtime/replays/source.ts';
import { parseReplay } from '../timeline/files/replay/parse.ts';
import { quote } from '../timeline/quote.ts';
import { addressOf } from './address-of.ts';
import { findGame } from './games.ts';
import type { Route } from './site.ts';

/** Goes to a game's page, which then opens the replay. Returns false if the site has no such game. */
export function routeReplay(route: Route, game: string, replay: Uint8Array | string): boolean {
  if (findGame(game)) route.go(addressOf(game), { replay });
  return findGame(game) !== undefined;
}

export async function openReplayFile(route: Route, file: File): Promise<void> {
  const source = await readReplaySource(file);
  const { game } = parseReplay(source);
  if (!routeReplay(route, game, source))
    throw new Error(`This is a replay of ${quote(game)}, which this site does not have.`);
}
