// The work of every 256th tick: a hash and a keyframe. For a large world only a copy is made on that tick, into memory
// that the ticks before it made ready, and the ticks after it work out the hash from the copy.
import { hashWorld } from '../../ecs/state/hash.ts';
import { copiedWords, type Snapshot } from '../../ecs/state/snapshot.ts';
import { SpreadHash } from '../../ecs/state/spread-hash.ts';
import type { World } from '../../ecs/world.ts';
import { HASH_EVERY_TICKS, type InputLog } from '../input/input-log.ts';
import type { Keyframes } from './keyframes.ts';

/** A smaller world is hashed on the spot, in a tenth of a millisecond at most. */
const MIN_SPREAD_WORDS = 32_768;
/** How many ticks share a hash. The rest, up to the next key tick, share the readying of its memory. */
const HASHING_TICKS = 160;

export class KeyTicks {
  private readonly world: World;
  private readonly log: InputLog;
  private readonly keyframes: Keyframes;
  private pending: { hash: SpreadHash; snapshot: Snapshot } | null = null;
  /** Whether the last key tick spread its work. */
  private isLarge = true;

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
    else if (pending) this.advance(pending.hash.steps / HASHING_TICKS);
    else if (since > HASHING_TICKS && this.isLarge) this.prepare(HASH_EVERY_TICKS - since);
  }

  /** Call it before the log is cut. */
  dropAfter(tick: number): void {
    if (this.pending && this.pending.hash.tick > tick) this.close();
  }

  private prepare(ticksLeft: number): void {
    this.keyframes.prepare(ticksLeft);
    for (const { chunks } of this.world.registry.parts) chunks?.prepare(ticksLeft);
  }

  private start(): void {
    const { world, keyframes } = this;
    const { hashes } = this.log;
    const words = world.registry.parts.reduce(
      (sum, { chunks }) => sum + (chunks?.pictureWords ?? 0),
      copiedWords(world),
    );
    this.isLarge = words >= MIN_SPREAD_WORDS;
    if (!this.isLarge) {
      hashes[world.tick / HASH_EVERY_TICKS] = hashWorld(world);
      keyframes.offer();
      return;
    }
    const snapshot = keyframes.offer() ?? keyframes.lend();
    this.pending = { hash: new SpreadHash(world, snapshot), snapshot };
  }

  private advance(steps: number): void {
    const { pending } = this;
    const hash = pending?.hash.advance(steps);
    if (!pending || !hash) return;
    this.close();
    this.log.hashes[pending.hash.tick / HASH_EVERY_TICKS] = hash;
  }

  private close(): void {
    if (this.pending) this.keyframes.takeBack(this.pending.snapshot);
    this.pending = null;
  }
}
