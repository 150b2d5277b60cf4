import type { NamedSnapshot } from '../../ecs/named-snapshot.ts';
import { checksum } from '../checksum.ts';
import type { RecordedGame } from '../recorded-game.ts';
import { requireBytesInLimit, requireTicksFit } from '../replay/format.ts';
import { MIXED_RULES, SAVE, type SaveFile } from './format.ts';
import { packAll } from './pack.ts';

/** Refuses to write what could not be opened again. */
export function writeSave(game: RecordedGame, snapshot: NamedSnapshot): string {
  const { rules, options, behaviour, tick, log } = game;
  requireTicksFit(SAVE, rules, log.length, log.maxStoredTicks);
  const file: Omit<SaveFile, 'check'> = {
    format: SAVE.format,
    version: SAVE.version,
    game: rules.id,
    rulesVersion: game.firstTick === 0 ? rules.version : MIXED_RULES,
    behaviour,
    options,
    tick,
    lastTick: log.length,
    inputs: log.toText(0, log.length),
    hashes: log.hashes,
    state: packAll(snapshot),
    hash: game.hash(),
  };
  const text = JSON.stringify({ ...file, check: checksum(file) });
  requireBytesInLimit(text.length, SAVE);
  return text;
}
