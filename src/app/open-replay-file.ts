import { readReplaySource } from '../runtime/replays/source.ts';
import { quote } from '../timeline/quote.ts';
import { parseReplay } from '../timeline/replay/parse.ts';
import { addressOf } from './address-of.ts';
import { findGame } from './games.ts';

let waiting: { game: string; source: Uint8Array | string } | undefined;

/** Goes to a game's page, which then opens the replay. Returns false if the site has no such game. */
export function routeReplay(game: string, source: Uint8Array | string): boolean {
  if (!findGame(game)) return false;
  waiting = { game, source };
  location.hash = addressOf(game);
  return true;
}

export function takeWaitingReplay(game: string): Uint8Array | string | undefined {
  const source = waiting?.game === game ? waiting.source : undefined;
  waiting = undefined;
  return source;
}

export async function openReplayFile(file: File): Promise<void> {
  const source = await readReplaySource(file);
  const { game } = parseReplay(source);
  if (!routeReplay(game, source)) throw new Error(`This is a replay of ${quote(game)}, which this site does not have.`);
}
