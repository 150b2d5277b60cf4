// The work of every 256th tick: a hash and a keyframe. For a large world only a copy is made on that tick, into memory
// that the ticks before it made ready, and the ticks after it work out the hash from the copy.
import { hashWorld } from '../ecs/hash.ts';
import { type Snapshot, snapshotWords } from '../ecs/snapshot.ts';
import { SpreadHash } from '../ecs/spread-hash.ts';
import type { World } from '../ecs/world.ts';
import { HASH_EVERY_TICKS, type InputLog } from './input-log.ts';
import type { Keyframes } from './keyframes.ts';

/** A smaller world is hashed on the spot, in a tenth of a millisecond at most. */
const MIN_SPREAD_WORDS = 32_768;
/** How many ticks share a hash. The rest, up to the next key tick, share the readying of its memory. */
const HASHING_TICKS = 160;

export class KeyTicks {
  private readonly world: World;
  private readonly log: InputLog;
  private readonly keyframes: Keyframes;
  private pending: { hash: SpreadHash; snapshot: Snapshot; wordsPerTick: number } | null = null;

  constructor(world: World, log: InputLog, keyframes: Keyframes) {
    this.world = world;
    this.log = log;
    this.keyframes = keyframes;
    log.finishHashes = () => this.advance(Number.POSITIVE_INFINITY);
  }

  /** Does the share of a new tick that has just ended. */
  afterNewTick(): void {
    const { world, pending } = this;
    const since = world.tick % HASH_EVERY_TICKS;
    if (since === 0) this.start();
    else if (pending) this.advance(pending.wordsPerTick);
    else if (since > HASHING_TICKS) this.prepare(HASH_EVERY_TICKS - since);
  }

  /** Call it before the log is cut. */
  dropAfter(tick: number): void {
    if (this.pending && this.pending.hash.tick > tick) this.close();
  }

  private prepare(ticksLeft: number): void {
    const { parts } = this.world.registry;
    this.keyframes.prepare(ticksLeft);
    // The key tick then finds most of the ground's changes copied and hashed, and memory for the rest.
    if (ticksLeft === 2) for (const { chunks } of parts) chunks?.catchUp();
    if (ticksLeft === 1) for (const { chunks, beforeRead } of parts) if (chunks) beforeRead?.();
  }

  private start(): void {
    const { world, keyframes } = this;
    const { hashes } = this.log;
    const words = snapshotWords(world);
    if (words < MIN_SPREAD_WORDS) {
      hashes[world.tick / HASH_EVERY_TICKS] = hashWorld(world);
      keyframes.offer();
      return;
    }
    const snapshot = keyframes.offer() ?? keyframes.lend();
    this.pending = { hash: new SpreadHash(world, snapshot), snapshot, wordsPerTick: words / HASHING_TICKS };
  }

  private advance(words: number): void {
    const { pending } = this;
    const hash = pending?.hash.advance(words);
    if (!pending || !hash) return;
    this.close();
    this.log.hashes[pending.hash.tick / HASH_EVERY_TICKS] = hash;
  }

  private close(): void {
    if (this.pending) this.keyframes.takeBack(this.pending.snapshot);
    this.pending = null;
  }
}
