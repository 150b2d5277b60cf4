// Which rigid bodies sleep. An island falls asleep as one and wakes as one, and until then costs a few comparisons a body.
import { CHUNK_PX, CHUNK_SHIFT, ChangeReader } from '../../bitmap/changes.ts';
import { onRewind } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import type { Footing } from '../bodies/footing.ts';
import type { RigidState } from './component.ts';
import type { GroundBits } from './ground-bits.ts';
import { GONE_X, GONE_Y, MOTION_LENGTH, type Poses, RADIANS_PER_DEGREE, TURNED } from './poses.ts';

/** A body is calm while no part of it strays further than this, and an island of calm ones sleeps after so many ticks. */
const CALM_PX = 0.25;
const CALM_TICKS = 30;
/** With next to no gravity, this is the speed below which one may sleep. */
const STILL_PX = 0.004;
/** The backstop. A body that trembles counts as calm too, once it has got no further than this in so many ticks. */
const LINGER_PX = 2;
const LINGER_TICKS = 240;
/** A sleeper wakes for a change in the ground this near. */
const WATCH_PX = 2;

export class Sleep {
  /** Hears of each body that wakes. */
  onWake: ((entity: number) => void) | undefined;
  private readonly world: World;
  private readonly Rigid: RigidState;
  private readonly poses: Poses;
  private readonly footing: Footing;
  private readonly bits: GroundBits;
  // What was written to the ground only says where to look. A digest decides, since a rewind counts as a write.
  private readonly reader: ChangeReader;
  private readonly written: Uint8Array;
  private readonly chunksWide: number;
  private isAnyWritten = false;
  private isRewound = false;
  private readonly box = new Int32Array(4);

  constructor(world: World, Rigid: RigidState, poses: Poses, footing: Footing, ground: GroundBits) {
    const { width, height, changes } = footing.bitmap;
    this.world = world;
    this.Rigid = Rigid;
    this.poses = poses;
    this.footing = footing;
    this.bits = ground;
    this.reader = new ChangeReader(changes);
    this.chunksWide = Math.ceil(width / CHUNK_PX);
    this.written = new Uint8Array(this.chunksWide * Math.ceil(height / CHUNK_PX));
    // After a rewind, any sleeper may have a change still to see.
    onRewind(world, 'bulwark.Rigid', () => {
      this.isRewound = true;
    });
  }

  /** Wakes those of `members` that the rules or the ground have disturbed. */
  check(members: Int32Array): void {
    const { Rigid } = this;
    const { asleep, nextAsleep, restX, restY, restAngle, restLoad, angle, spin, loadX, loadY, loadSpin } = Rigid;
    const { x, y } = this.world.Position;
    const { x: speedX, y: speedY } = this.world.Velocity;
    this.noteWrites();
    for (let i = 0; i < members.length; i++) {
      const entity = members[i];
      if (nextAsleep[entity] === 0) {
        // The rules may put one to sleep, as when a level begins with a stack.
        if (asleep[entity]) this.putToSleep(members.subarray(i, i + 1));
        continue;
      }
      const isStill = asleep[entity] === 1 && speedX[entity] === 0 && speedY[entity] === 0 && spin[entity] === 0;
      const isInPlace =
        x[entity] === restX[entity] && y[entity] === restY[entity] && angle[entity] === restAngle[entity];
      if (!isStill || !isInPlace || this.loadOf(entity) !== restLoad[entity]) this.wake(entity);
      else if (this.isAnyWritten && this.hasNewGround(entity)) this.wake(entity);
    }
    // One that wakes later in this tick does without its load, so that no load is counted twice.
    for (let i = 0; i < members.length; i++) {
      const entity = members[i];
      if (asleep[entity]) loadX[entity] = loadY[entity] = loadSpin[entity] = 0;
    }
  }

  /** Wakes a body and all that fell asleep with it. */
  wake(first: number): void {
    const { Rigid, footing } = this;
    const { Velocity } = this.world;
    for (let entity = first; Rigid.nextAsleep[entity]; ) {
      const next = Rigid.nextAsleep[entity];
      Rigid.nextAsleep[entity] = Rigid.asleep[entity] = Rigid.calm[entity] = Rigid.lingered[entity] = 0;
      Velocity.x[entity] += footing.speedX;
      Velocity.y[entity] += footing.speedY;
      this.onWake?.(entity);
      entity = next;
    }
  }

  /** After an island has moved. It returns whether it has fallen asleep. */
  settle(island: Int32Array, gravity: number): boolean {
    const { calm, restX, restY, restAngle, angle } = this.Rigid;
    const { x, y } = this.world.Position;
    let least = CALM_TICKS;
    for (let i = 0; i < island.length; i++) {
      const entity = island[i];
      const turn =
        Math.abs(angle[entity] - restAngle[entity]) * RADIANS_PER_DEGREE * this.poses.outlines[entity].radius;
      const isNear = Math.abs(x[entity] - restX[entity]) + Math.abs(y[entity] - restY[entity]) + turn < CALM_PX;
      // The pose is noted afresh now and then, or the slowest creep would in the end unsettle each body of a heap in turn.
      if (isNear && calm[entity] % CALM_TICKS === CALM_TICKS - 1) this.notePose(entity);
      if (isNear) calm[entity] = calm[entity] === 2 * CALM_TICKS - 1 ? CALM_TICKS : calm[entity] + 1;
      else {
        calm[entity] = 0;
        this.notePose(entity);
      }
      if (!this.lingers(entity) && calm[entity] < least) least = calm[entity];
    }
    const isAsleep = least === CALM_TICKS && this.isSlow(island, Math.max(gravity / 2, STILL_PX));
    if (isAsleep) this.putToSleep(island);
    return isAsleep;
  }

  /** A body that has just lost its support has not got far yet, and must not fall asleep in the air. */
  private isSlow(island: Int32Array, most: number): boolean {
    const { motion, outlines } = this.poses;
    return island.every((entity) => {
      const at = MOTION_LENGTH * entity;
      const rim = Math.abs(motion[at + TURNED]) * outlines[entity].radius;
      return Math.max(Math.abs(motion[at + GONE_X]), Math.abs(motion[at + GONE_Y]), rim) < most;
    });
  }

  private lingers(entity: number): boolean {
    const { lingered, lingerX, lingerY, lingerAngle, angle } = this.Rigid;
    const { corner } = this.footing;
    const x = this.world.Position.x[entity] - corner[0];
    const y = this.world.Position.y[entity] - corner[1];
    const turn =
      Math.abs(angle[entity] - lingerAngle[entity]) * RADIANS_PER_DEGREE * this.poses.outlines[entity].radius;
    if (Math.abs(x - lingerX[entity]) + Math.abs(y - lingerY[entity]) + turn < LINGER_PX) {
      if (lingered[entity] === LINGER_TICKS) return true;
      lingered[entity]++;
    } else {
      lingered[entity] = 0;
      lingerX[entity] = x;
      lingerY[entity] = y;
      lingerAngle[entity] = angle[entity];
    }
    return false;
  }

  private putToSleep(island: Int32Array): void {
    const { Rigid } = this;
    const { Velocity } = this.world;
    island.forEach((entity, i) => {
      Rigid.asleep[entity] = 1;
      Rigid.nextAsleep[entity] = island[(i + 1) % island.length];
      Velocity.x[entity] = Velocity.y[entity] = Rigid.spin[entity] = Rigid.impact[entity] = Rigid.struckBy[entity] = 0;
      Rigid.movedX[entity] = Rigid.movedY[entity] = 0;
      this.notePose(entity);
      Rigid.restLoad[entity] = this.loadOf(entity);
      Rigid.restGround[entity] = this.digest(this.boxOf(entity));
    });
  }

  private notePose(entity: number): void {
    const { Rigid, world } = this;
    Rigid.restX[entity] = world.Position.x[entity];
    Rigid.restY[entity] = world.Position.y[entity];
    Rigid.restAngle[entity] = Rigid.angle[entity];
  }

  /** The factors only keep one change from hiding another. */
  private loadOf(entity: number): number {
    const { Rigid } = this;
    const { Sprite, Acceleration } = this.world;
    const load = Rigid.loadX[entity] + 1.3 * Rigid.loadY[entity] + 0.7 * Rigid.loadSpin[entity];
    const pull = Acceleration.has[entity] ? 17 * Acceleration.x[entity] + 19 * Acceleration.y[entity] : 0;
    return Math.fround(
      load + pull + 3 * Rigid.density[entity] + 5 * Rigid.friction[entity] + 11 * Sprite.frame[entity],
    );
  }

  private noteWrites(): void {
    if (this.isAnyWritten || this.isRewound) this.written.fill(+this.isRewound);
    this.isAnyWritten = this.isRewound || !this.reader.isUpToDate;
    this.isRewound = false;
    this.reader.takeChunks(this.noteWritten);
  }

  private readonly noteWritten = (chunk: number): void => {
    this.written[chunk] = 1;
  };

  private hasNewGround(entity: number): boolean {
    const { written, chunksWide } = this;
    const box = this.boxOf(entity);
    const lastX = Math.min(box[2] >> CHUNK_SHIFT, chunksWide - 1);
    const lastY = Math.min(box[3] >> CHUNK_SHIFT, written.length / chunksWide - 1);
    for (let y = Math.max(box[1] >> CHUNK_SHIFT, 0); y <= lastY; y++) {
      for (let x = Math.max(box[0] >> CHUNK_SHIFT, 0); x <= lastX; x++) {
        if (written[y * chunksWide + x]) return this.digest(box) !== this.Rigid.restGround[entity];
      }
    }
    return false;
  }

  private boxOf(entity: number): Int32Array {
    const { poses, box } = this;
    const { corner } = this.footing;
    poses.place(entity, corner[0], corner[1]);
    box[0] = Math.floor(poses.x[entity] + poses.extents[4 * entity]) - WATCH_PX;
    box[1] = Math.floor(poses.y[entity] + poses.extents[4 * entity + 1]) - WATCH_PX;
    box[2] = Math.floor(poses.x[entity] + poses.extents[4 * entity + 2]) + WATCH_PX;
    box[3] = Math.floor(poses.y[entity] + poses.extents[4 * entity + 3]) + WATCH_PX;
    return box;
  }

  private digest(box: Int32Array): number {
    return this.bits.digest(box[0], box[1], box[2], box[3]);
  }
}
