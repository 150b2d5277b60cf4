// One tick of all rigid bodies: wake, find the touches, solve each island, and write back. It is working memory only.
import type { Bitmap } from '../../bitmap/bitmap.ts';
import { MEMBERS } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import type { Mover, PlacedMask } from '../bodies/body-state.ts';
import type { Footing } from '../bodies/footing.ts';
import { BoxGrid } from '../collision/box-grid.ts';
import type { RigidState } from './component.ts';
import { Floating } from './floating.ts';
import { GroundBits } from './ground-bits.ts';
import { GroundWindow } from './ground-window.ts';
import { Islands } from './islands.ts';
import { Links } from './links.ts';
import { type Forces, Momentum } from './momentum.ts';
import { MOTION_LENGTH, Poses, SPIN_LIGHTNESS } from './poses.ts';
import { Remembered } from './remembered.ts';
import { Sleep } from './sleep.ts';
import { Solver } from './solver.ts';
import { BodyToucher } from './touch-bodies.ts';
import { GroundToucher } from './touch-ground.ts';
import { Touches } from './touches.ts';
import { TurnedMasks } from './turned-masks.ts';

/** With fewer bodies awake than this, sorting the boxes into cells costs more than trying them all. */
const MIN_SORTED = 12;
/** A body is buried when this share of its points is covered. */
const BURIED_SHARE = 0.7;

export class Stepper implements Mover {
  readonly kind = 'RigidBodies';
  readonly component: RigidState;
  readonly ground: Bitmap;
  readonly footing: Footing;
  readonly poses: Poses;
  readonly sleep: Sleep;
  readonly remembered: Remembered;
  readonly touches: Touches;
  /** The loose pieces, which are dealt with before the bodies move, and after some have fallen asleep. */
  pieces: { sweepUp(): void; layDown(sleepers: readonly number[]): void } | undefined;
  private readonly world: World;
  private readonly pushOut: number;
  private readonly momentum: Momentum;
  private readonly solver: Solver;
  readonly masks: TurnedMasks;
  private readonly links: Links;
  private readonly islands: Islands;
  private readonly floating: Floating | undefined;
  private readonly groundToucher: GroundToucher;
  private readonly bodyToucher: BodyToucher;
  private readonly grid = new BoxGrid(true);
  private listed = new Int32Array(0);
  private listedChanges = -1;
  /** The bodies that are awake, in the order in which they are dealt with, and by entity 1 for those that have been. */
  private readonly awake: Int32Array;
  private readonly isDone: Uint8Array;
  private awakeCount = 0;
  /** The entity of each of the grid's boxes. */
  private readonly inGrid: Int32Array;

  constructor(world: World, Rigid: RigidState, footing: Footing, settings: Forces & { pushOut: number }) {
    const ids = world.registry.capacity + 1;
    const bits = new GroundBits(footing);
    this.world = world;
    this.component = Rigid;
    this.footing = footing;
    this.ground = footing.bitmap;
    this.pushOut = settings.pushOut;
    this.poses = new Poses(world, Rigid);
    this.momentum = new Momentum(world, Rigid, this.poses, footing, settings);
    this.masks = new TurnedMasks(this.poses);
    this.sleep = new Sleep(world, Rigid, this.poses, footing, bits);
    this.touches = new Touches(this.poses);
    this.remembered = new Remembered(world);
    this.solver = new Solver(Rigid, this.poses, this.touches, this.remembered);
    this.links = new Links(world, Rigid, this.poses, this.sleep, footing);
    this.islands = new Islands(ids);
    this.floating = footing.terrain && footing.wading && new Floating(this.poses, footing.terrain, footing.wading);
    this.groundToucher = new GroundToucher(this.poses, this.touches, new GroundWindow(bits), this.links.loosePoints);
    this.bodyToucher = new BodyToucher(this.poses, this.touches);
    this.awake = new Int32Array(ids);
    this.inGrid = new Int32Array(ids);
    this.isDone = new Uint8Array(ids);
  }

  /** Every rigid body, by rising id. */
  get members(): Int32Array {
    const set = this.component[MEMBERS];
    if (set.changes === this.listedChanges) return this.listed;
    const ids: number[] = [];
    for (let entity = set.next(0); entity; entity = set.next(entity)) ids.push(entity);
    this.listedChanges = set.changes;
    this.listed = Int32Array.from(ids);
    return this.listed;
  }

  /** Brings a body's pose up to date. */
  place(entity: number): void {
    this.poses.place(entity, this.footing.corner[0], this.footing.corner[1]);
  }

  maskOf(entity: number): PlacedMask {
    const turned = this.frameOf(entity);
    this.masks.fill(entity);
    return turned;
  }

  frameOf(entity: number): PlacedMask {
    this.place(entity);
    return this.masks.frame(entity, this.footing.corner[0], this.footing.corner[1]);
  }

  moveAll(): void {
    this.footing.follow();
    this.pieces?.sweepUp();
    const { members, sleep } = this;
    const { asleep } = this.component;
    this.momentum.ride(members);
    this.links.update();
    sleep.check(members);
    if (this.footing.wading?.hasCurrents) this.wakeInCurrents(members);
    this.touches.count = this.awakeCount = 0;
    for (let i = 0; i < members.length; i++) if (!asleep[members[i]]) this.enter(members[i]);
    const sleepers: number[] = [];
    if (this.awakeCount > 0) {
      sleep.onWake = this.enter;
      this.findTouches(members);
      sleep.onWake = undefined;
      this.solveIslands(sleepers);
    }
    if (sleepers.length > 0) this.pieces?.layDown(sleepers);
  }

  /** Under the surface, a current changes no pixel that a sleeper would see. */
  private wakeInCurrents(members: Int32Array): void {
    for (const entity of members) {
      if (!this.component.asleep[entity]) continue;
      this.place(entity);
      if (this.floating?.isInCurrent(entity)) this.sleep.wake(entity);
    }
  }

  private readonly enter = (entity: number): void => {
    this.momentum.read(entity);
    this.islands.add(entity);
    this.isDone[entity] = 0;
    this.awake[this.awakeCount++] = entity;
  };

  /** A sleeper that is touched wakes, and joins the end of the list. */
  private findTouches(members: Int32Array): void {
    const { grid, awake, isDone, islands, links, momentum, sleep } = this;
    const { asleep } = this.component;
    const { boxes } = momentum;
    // Those that are awake come first, so each has been paired with all before it by the time of its turn.
    const { inGrid, awakeCount: early } = this;
    inGrid.set(awake.subarray(0, early));
    for (let i = 0, count = early; count < members.length; i++) if (asleep[members[i]]) inGrid[count++] = members[i];
    grid.reset(members.length);
    for (let i = 0; i < members.length; i++) {
      const at = 4 * inGrid[i];
      if (i >= early) momentum.readSleeper(inGrid[i]);
      grid.set(i, boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3]);
    }
    links.list();
    this.groundToucher.window.ground.catchUp();
    for (let next = 0; next < this.awakeCount; next++) {
      const entity = awake[next];
      const at = 4 * entity;
      if (this.awakeCount >= MIN_SORTED) grid.sort();
      isDone[entity] = 1;
      this.touchGround(entity);
      const partners = links.partnersOf(entity);
      for (let i = 0; i < partners.length; i++) {
        sleep.wake(partners[i]);
        islands.join(entity, partners[i]);
      }
      const count =
        next < early ? grid.findAfter(next) : grid.find(boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3]);
      for (let i = 0; i < count; i++) {
        const other = inGrid[grid.found[i]];
        if ((isDone[other] && !asleep[other]) || links.arePinned(entity, other)) continue;
        if (!this.bodyToucher.touch(entity, other)) continue;
        if (asleep[other]) sleep.wake(other);
        islands.join(entity, other);
      }
    }
  }

  private touchGround(entity: number): void {
    const { groundToucher, touches, momentum, poses, component: Rigid } = this;
    const first = touches.count;
    groundToucher.touch(entity, momentum.boxes, 4 * entity);
    // One that found no way out is calm from then on, and does not look again until something changes.
    if (groundToucher.embedded > 0 && Rigid.calm[entity] <= 1 && this.escape(entity)) {
      touches.count = first;
      momentum.read(entity);
      groundToucher.touch(entity, momentum.boxes, 4 * entity);
    }
    Rigid.buried[entity] = 3 * groundToucher.covered >= BURIED_SHARE * poses.outlines[entity].points.length ? 1 : 0;
    if (Rigid.buried[entity]) {
      poses.motion.fill(0, MOTION_LENGTH * entity, MOTION_LENGTH * entity + SPIN_LIGHTNESS + 1);
      poses.gains.fill(0, 3 * entity, 3 * entity + 3);
    } else if (groundToucher.window.hasLiquid) this.floating?.float(entity, momentum.gravity);
  }

  private escape(entity: number): boolean {
    const { Position } = this.world;
    const { bitmap, x, y } = this.maskOf(entity);
    const body = { x, y, speedX: 0, speedY: 0 };
    if (!this.footing.pushOut(body, bitmap, this.pushOut)) return false;
    Position.x[entity] += body.x - x;
    Position.y[entity] += body.y - y;
    return true;
  }

  private solveIslands(sleepers: number[]): void {
    const { islands, momentum, groundToucher } = this;
    const { loadX, loadY, loadSpin } = this.component;
    islands.sort(this.awake, this.awakeCount, this.touches);
    const joints = this.links.constraintsBy(islands.of);
    for (let island = 0; island < islands.count; island++) {
      const bodies = islands.bodiesOf(island);
      const touches = islands.touchesOf(island);
      const own = joints.get(island) ?? NO_JOINTS;
      this.solver.solve(bodies, touches, own);
      for (const joint of own) joint.finish();
      for (let i = 0; i < bodies.length; i++) momentum.write(bodies[i], groundToucher.guard(bodies[i]));
      if (this.sleep.settle(bodies, momentum.gravity)) for (const entity of bodies) sleepers.push(entity);
      for (let i = 0; i < bodies.length; i++) loadX[bodies[i]] = loadY[bodies[i]] = loadSpin[bodies[i]] = 0;
    }
  }
}

const NO_JOINTS: readonly never[] = [];
