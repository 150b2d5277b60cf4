import { toBase64url } from '@exodus/bytes/base64.js';
import { deflateSync } from 'fflate';
import type { NamedSnapshot } from '../../../ecs/state/named-snapshot.ts';
import type { InputLog } from '../../input/input-log.ts';
import type { RecordedGame } from '../recorded-game.ts';
import { requireTicksFit } from '../replay/format.ts';
import { BLOCK_BYTES, checksumOfRecord, SAVE, STRETCH_TICKS } from './format.ts';
import type { SaveRecord } from './record.ts';

type Fields = Omit<SaveRecord, 'parts' | 'blocks' | 'check'>;

/** Writes the saves of one game. It keeps the last one's pieces, so that the next packs only what has changed. */
export class SaveWriter {
  private readonly fullStretches: string[] = [];
  private cutsSeen = 0;
  /** By the name of a large part. The small parts share blocks, under no name. */
  private readonly packed = new Map<string | null, { bytes: Uint8Array; text: string }[]>();

  /** Reads the game at once, and returns the rest of the work in small steps. The game may go on between them. */
  begin(game: RecordedGame, snapshot: NamedSnapshot): Generator<void, SaveRecord> {
    const { rules, options, behaviour, tick, log } = game;
    requireTicksFit(SAVE, rules, log.length, log.maxStoredTicks);
    const fields: Fields = {
      format: SAVE.format,
      version: SAVE.version,
      game: rules.id,
      rulesVersion: rules.version,
      behaviour,
      options,
      tick,
      lastTick: log.length,
      logReplays: game.firstTick === 0,
      inputs: this.writeInputs(log),
      hashes: [...log.hashes],
      hash: game.hash(),
    };
    return this.pack(fields, Object.entries(snapshot));
  }

  private writeInputs(log: InputLog): string[] {
    const full = this.fullStretches;
    full.length = Math.min(full.length, Math.floor(log.keptSince(this.cutsSeen) / STRETCH_TICKS));
    this.cutsSeen = log.cuts.length;
    let from = full.length * STRETCH_TICKS;
    for (; from + STRETCH_TICKS <= log.length; from += STRETCH_TICKS) full.push(log.toText(from, from + STRETCH_TICKS));
    return [...full, log.toText(from, log.length)];
  }

  private *pack(fields: Fields, parts: [string, Uint8Array][]): Generator<void, SaveRecord> {
    const small = parts.filter(([, { length }]) => length < BLOCK_BYTES);
    const large = parts.filter(([, { length }]) => length >= BLOCK_BYTES);
    const blocks: string[] = [];
    yield* this.packInto(blocks, null, join(small.map(([, bytes]) => bytes)));
    for (const [name, bytes] of large) yield* this.packInto(blocks, name, bytes);
    const lengths = [...small, ...large].map(([name, { length }]): [string, number] => [name, length]);
    const record = { ...fields, parts: lengths, blocks };
    return { ...record, check: yield* checksumOfRecord(record) };
  }

  private *packInto(blocks: string[], name: string | null, all: Uint8Array): Generator<void> {
    const packed = this.packed.get(name) ?? [];
    this.packed.set(name, packed);
    packed.length = Math.ceil(all.length / BLOCK_BYTES);
    for (let i = 0; i < packed.length; i++) {
      const bytes = all.subarray(i * BLOCK_BYTES, (i + 1) * BLOCK_BYTES);
      const text = packed[i] && isSame(packed[i].bytes, bytes) ? packed[i].text : toBase64url(deflateSync(bytes));
      packed[i] = { bytes, text };
      blocks.push(text);
      yield;
    }
  }
}

function join(pieces: Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    bytes.set(piece, at);
    at += piece.length;
  }
  return bytes;
}

function isSame(a: Uint8Array, b: Uint8Array): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return at === a.length && at === b.length;
}
