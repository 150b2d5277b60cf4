import { HASH_EVERY_TICKS } from '../../input/input-log.ts';
import type { RecordedGame } from '../recorded-game.ts';
import { REPLAY, ReplayError, type ReplayFile, requireBytesInLimit, requireTicksFit } from './format.ts';

/** Refuses to write what could not be opened again. */
export function writeReplay(game: RecordedGame): string {
  const { rules, options, behaviour, tick, log } = game;
  if (game.firstTick > 0) {
    throw new ReplayError('other-game', 'This game began under other rules, so it cannot be replayed from its start.');
  }
  requireTicksFit(REPLAY, rules, tick, log.maxStoredTicks, rules.maxReplayTicks?.(options) ?? Number.POSITIVE_INFINITY);
  const file: ReplayFile = {
    format: REPLAY.format,
    version: REPLAY.version,
    game: rules.id,
    rulesVersion: rules.version,
    behaviour,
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
