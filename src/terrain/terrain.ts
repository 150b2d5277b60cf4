// A terrain with what moves in it: the flow, the reactions and the loose pieces.
import type { Bitmap } from '../bitmap/bitmap.ts';
import { CHUNK_PX } from '../bitmap/changes.ts';
import { requireWithin } from '../bitmap/ranges.ts';
import type { Mover } from './flow/flow.ts';
import type { FlowMemory } from './flow/flow-memory.ts';
import { NO_RECORD } from './flow/waves/records.ts';
import { type Debris, debrisOf } from './paint/blast.ts';
import type { Falls, LoosePieces } from './pieces/loose-pieces.ts';
import type { PieceBox } from './pieces/tumbler.ts';
import type { Reactions } from './reactions/reactions.ts';
import { scatter } from './scatter.ts';
import { type Places, StillTerrain } from './still-terrain.ts';
import { ANY_AWAKE, CHANGED_FROM_OUTSIDE, SYSTEMS_RUN } from './storage/counters.ts';
import { AWAKE, type MatterGrid } from './storage/grid.ts';
import { MAX_SPRAY_SPEED, type Spray } from './storage/spray.ts';

/**
 * A loose piece of a terrain, as it is in this tick.
 * @example
 * ```ts
 * const piece = terrain.crushing(mask, x, y);
 * const damage = piece ? 10 * piece.speed : 0;
 * ```
 */
export interface Piece {
  /** `x`, `y`, `width` and `height` are the box round it, in the field. */
  x: number;
  y: number;
  width: number;
  height: number;
  /** How many pixels it has. */
  pixels: number;
  /** Its speed downwards, in pixels a tick. */
  speed: number;
}

/**
 * One reaction, burning or decay of a terrain, and how often it has happened in this tick.
 * @example
 * ```ts
 * const sum = terrain.reacted.reduce((total, { from, count }) => total + (from.includes('water') ? count : 0), 0);
 * ```
 */
export interface Reacted<Name extends string = string> {
  /** `from` and `into` are the materials before and after: two of each, or one for a decay. Null is empty space. */
  from: (Name | null)[];
  into: (Name | null)[];
  /** How many times it has happened. */
  count: number;
  /** `x` and `y` are one of the places, in the field. */
  x: number;
  y: number;
}

/** What a terrain reads of its world. */
type Owner = { readonly Position: Places; readonly contacts: { readonly round: number } };

type Works = { memory: FlowMemory; mover: Mover; reactions: Reactions; loose: LoosePieces };

/** The bits of the counter SYSTEMS_RUN. */
const FLOWS = 1;
const DROPS = 2;
const NO_FALLS: Falls = { moved: [], landed: [], crumbs: [] };

/**
 * Ground of several materials, as {@link addTerrain} makes it. Its methods take positions in the field, which may be
 * fractions and may lie outside. A name that is not one of its materials throws a `RangeError`.
 * @example
 * ```ts
 * terrain.fillCircle(x, y, 6, 'sand');
 * terrain.blast(x, y, 20, 2);
 * const isWet = terrain.materialAt(x, y) === 'water';
 * ```
 */
export class Terrain<Name extends string = string> extends StillTerrain<Name> {
  /** @internal */
  readonly loose: LoosePieces;
  /** @internal */
  readonly mover: Mover;
  /** @internal */
  readonly reactions: Reactions;
  private readonly memory: FlowMemory;
  /** Like the world's contacts, falls are no state, and last until those start afresh. */
  private readonly contacts: Owner['contacts'];
  private lastFalls = NO_FALLS;
  private lastRound = 0;
  private reactedRound = 0;

  /** @internal */
  constructor(world: Owner, entity: number, grid: MatterGrid, { memory, mover, reactions, loose }: Works) {
    super(grid, entity, world.Position);
    this.memory = memory;
    this.mover = mover;
    this.reactions = reactions;
    this.loose = loose;
    this.contacts = world.contacts;
  }

  /** Whether the WebAssembly kernel moves it. The results are the same without. */
  get usesSimd(): boolean {
    return this.memory.usesSimd;
  }

  /** Whether nothing flows, flies, reacts or falls, or will until the terrain is next changed. A system that the game lacks does not count. */
  get atRest(): boolean {
    const { counters } = this.grid;
    const systems = counters[SYSTEMS_RUN] || FLOWS | DROPS;
    const isDropping = this.loose.isBusy || this.loose.tumbler?.isBusy;
    return !(systems & FLOWS && this.mover.isMoving) && !(systems & DROPS && isDropping);
  }

  /** The pixels that are in flight. `count` includes them, but they are not in `pixels`, and stop nothing. */
  get spray(): Spray {
    return this.grid.spray;
  }

  /** What has reacted in this tick. Read it after `flowTerrain`. */
  get reacted(): Reacted<Name>[] {
    const { counts, places, chemistry } = this.reactions;
    const { stride, materials } = this.grid;
    const namesOf = (banks: readonly number[]) => banks.map((bank) => (materials[bank - 1]?.name as Name) ?? null);
    const changes = chemistry.changes.filter(
      ({ index }) => counts[index] > 0 && this.reactedRound === this.contacts.round,
    );
    return changes.map(({ index, from, into }) => {
      const [x, y] = [this.x + (places[index] % stride), this.y + Math.floor(places[index] / stride)];
      return { from: namesOf(from), into: namesOf(into), count: counts[index], x, y };
    });
  }

  /**
   * Throws a new pixel of a liquid or a powder, at up to 10 pixels a tick along each axis. It returns false, and adds
   * nothing, if the place is outside or fixed, or if 65,536 are in flight already.
   */
  throwMatter(material: Name, x: number, y: number, speedX: number, speedY: number): boolean {
    const { grid } = this;
    const bank = this.writer.bankOf(material);
    const code = grid.codeOf(bank, scatter(bank, grid.totals[bank]));
    if (code < grid.liquidFrom || code >= grid.fixedFrom)
      throw new RangeError(
        `Only a liquid or a powder can be thrown, and "${material}" is neither. Use a brush for it.`,
      );
    requireWithin('The sum of a throw’s speeds', Math.abs(speedX) + Math.abs(speedY), 0);
    const [ownX, ownY] = [x - this.x, y - this.y];
    const isInside =
      ownX >= 0 && Math.fround(ownX) < grid.width && Math.fround(ownY) < grid.height && ownY > -grid.height;
    if (!isInside || grid.spray.room === 0 || grid.codeAt(Math.fround(ownX), Math.fround(ownY)) >= grid.fixedFrom)
      return false;
    grid.totals[bank]++;
    grid.spray.add(ownX, ownY, speedX, speedY, code);
    return true;
  }

  /** Returns the speed of the liquid at a place, in pixels a tick to the right. It is 0 where there is none. */
  currentAt(x: number, y: number): number {
    const { grid } = this;
    const [ownX, ownY] = [Math.floor(x) - this.x, Math.floor(y) - this.y];
    const [code, records] = [grid.codeAt(ownX, ownY), this.mover.waves?.records];
    const record = records && code >= grid.liquidFrom && code < grid.solidFrom ? records.find(ownX, ownY) : NO_RECORD;
    return record === NO_RECORD ? 0 : (records?.speedOf(record) ?? 0);
  }

  /**
   * Pushes the liquid in a rectangle, as something that moves there at this speed does. That makes ripples, and a splash
   * at the surface. The engine's bodies do it by themselves. Up to 256 calls count in one step of the flow.
   */
  stir(x: number, y: number, width: number, height: number, speedX: number, speedY: number): void {
    const [left, top] = [Math.floor(x) - this.x, Math.floor(y) - this.y];
    const [right, bottom] = [
      Math.min(left + Math.ceil(width), this.width),
      Math.min(top + Math.ceil(height), this.height),
    ];
    const limit = (speed: number): number => Math.max(-MAX_SPRAY_SPEED, Math.min(speed || 0, MAX_SPRAY_SPEED));
    if (!(this.mover.waves && Math.max(left, 0) < right && Math.max(top, 0) < bottom)) return;
    this.mover.waves.stirs.add(Math.max(left, 0), Math.max(top, 0), right, bottom, limit(speedX), limit(speedY));
    this.grid.counters[ANY_AWAKE] = CHANGED_FROM_OUTSIDE;
  }

  /** The pieces that fall or tumble, and those that lie on powder, whose speed is 0. */
  get pieces(): Piece[] {
    return [...this.loose.table.read(), ...(this.loose.tumbler?.boxes ?? [])].map((record) => this.pieceOf(record));
  }

  /** The pieces that landed in this tick, with the speed that they had. Read it after `dropLoosePieces`. */
  get landings(): Piece[] {
    return [...this.falls.landed, ...(this.loose.tumbler?.landed ?? [])].map((record) => this.pieceOf(record));
  }

  /** The pixels of the crumbs that came loose in this tick, and are gone. Read it after `dropLoosePieces`. */
  get debris(): Debris<Name>[] {
    const { grid, x: left, y: top } = this;
    return this.falls.crumbs.map(
      ([x, y, code, paint]) => debrisOf(grid, left + x, top + y, code, paint) as Debris<Name>,
    );
  }

  /** Returns the piece that has come down on `mask` in this tick, or null. Ask after `dropLoosePieces`. */
  crushing(mask: Bitmap, x: number, y: number): Piece | null {
    const [left, top] = [Math.floor(x) - this.x, Math.floor(y) - this.y];
    const move = this.falls.moved.find(({ shape, distance }) => shape.hasStruck(mask, left, top, distance));
    const piece = move?.record ?? this.loose.tumbler?.crushing(mask, x, y);
    return piece ? this.pieceOf(piece) : null;
  }

  /** Has a rectangle searched as if it had been cut, so that what was built there with nothing to hold it falls. */
  loosen(x: number, y: number, width: number, height: number): void {
    const [left, top] = [Math.floor(x) - this.x, Math.floor(y) - this.y];
    this.grid.cut(left + 1, top + 1, left + Math.floor(width) - 1, top + Math.floor(height) - 1);
  }

  /**
   * Takes out the pieces that fell in this tick, and lets them fall on in another terrain, as `material` in their own
   * colours. That is how what is cut off a flying hull lands on the ground. Where the other terrain is not empty, or does
   * not reach, their pixels are lost. Call it straight after `dropLoosePieces`.
   */
  passPiecesTo<Other extends string>(other: Terrain<Other>, material: NoInfer<Other>): void {
    for (const { shape } of this.falls.moved.splice(0)) {
      // A fill looks its colour up, so a column's pixels of one colour go together.
      const runs: [x: number, y: number, height: number, code: number, paint: number][] = [];
      shape.remove((x, y, code, paint) => {
        const run = runs.at(-1);
        if (run?.[0] === x && run[1] + run[2] === y && run[3] === code && run[4] === paint) run[2]++;
        else runs.push([x, y, 1, code, paint]);
      });
      for (const [x, y, height, code, paint] of runs) {
        const own = this.grid.colorOf(code, paint);
        // As a pattern, a picture's colours stay out of the palette.
        const color = paint === 0 ? own : () => own;
        other.fillRect(this.x + x, this.y + y, 1, height, { material, color, onlyEmpty: true });
      }
      other.loosen(this.x + shape.left, this.y + shape.top, shape.right - shape.left, shape.bottom - shape.top);
    }
  }

  /** @internal What fell in this tick went with the old level. */
  override reset(level?: number): void {
    super.reset(level);
    this.lastFalls = NO_FALLS;
  }

  /** Visits the chunks in which something may flow on the next tick, measured from the terrain's own top left. */
  eachAwakeChunk(visit: (x: number, y: number, size: number) => void): void {
    const { grid } = this;
    grid.flags.forEach((flags, chunk) => {
      if (flags & AWAKE) visit(grid.chunkLeft(chunk), grid.chunkTop(chunk), CHUNK_PX);
    });
  }

  /** @internal */
  flow(): void {
    this.grid.counters[SYSTEMS_RUN] |= FLOWS;
    this.mover.step();
    this.loose.tumbler?.react();
  }

  /** @internal Call it before anything is entered in the books of `reactions`. They start afresh with each tick. */
  openBooks(): void {
    if (this.reactedRound !== this.contacts.round) this.reactions.counts.fill(0);
    this.reactedRound = this.contacts.round;
  }

  /** @internal Returns whether there was anything to do. */
  dropPieces(): boolean {
    this.grid.counters[SYSTEMS_RUN] |= DROPS;
    this.lastFalls = this.loose.isBusy ? this.loose.step() : NO_FALLS;
    this.lastRound = this.contacts.round;
    return this.lastFalls !== NO_FALLS;
  }

  private get falls(): Falls {
    return this.lastRound === this.contacts.round ? this.lastFalls : NO_FALLS;
  }

  private pieceOf({ left, top, right, bottom, pixels, speed }: PieceBox): Piece {
    return { x: this.x + left, y: this.y + top, width: right - left, height: bottom - top, pixels, speed };
  }
}
