import type { Game } from '../game.ts';
import { HASH_EVERY_TICKS } from '../input-log.ts';
import {
  REPLAY_FORMAT,
  REPLAY_VERSION,
  ReplayError,
  type ReplayFile,
  requireBytesInLimit,
  requireTicksInLimit,
} from './format.ts';

/** Refuses to write what could not be opened again. */
export function writeReplay(game: Game): string {
  const { rules, options, tick, log } = game;
  if (game.firstTick > 0) {
    throw new ReplayError('other-game', 'This game began under other rules, so it cannot be replayed from its start.');
  }
  requireTicksInLimit(rules, options, tick);
  const file: ReplayFile = {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    game: rules.id,
    rulesVersion: rules.version,
    options,
    ticks: tick,
    inputs: log.toText(0, tick),
    hashes: log.hashes.slice(0, Math.floor(tick / HASH_EVERY_TICKS) + 1),
    finalHash: game.hash(),
  };
  const text = JSON.stringify(file);
  requireBytesInLimit(text.length);
  return text;
}
