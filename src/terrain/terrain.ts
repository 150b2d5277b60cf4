// A terrain with what moves in it: the flow and the loose pieces.
import type { Bitmap } from '../bitmap/bitmap.ts';
import { CHUNK_PX } from '../bitmap/changes.ts';
import { flow, isFlowing } from './flow/flow.ts';
import type { FlowMemory } from './flow/flow-memory.ts';
import { type Debris, debrisOf } from './paint/blast.ts';
import type { Falls, LoosePieces } from './pieces/loose-pieces.ts';
import type { PieceBox } from './pieces/tumbler.ts';
import { type Places, StillTerrain } from './still-terrain.ts';
import { AWAKE, type MatterGrid, SYSTEMS_RUN } from './storage/grid.ts';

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

/** What a terrain reads of its world. */
type Owner = { readonly Position: Places; readonly contacts: { readonly round: number } };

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
  private readonly memory: FlowMemory;
  /** Like the world's contacts, falls are no state, and last until those start afresh. */
  private readonly contacts: Owner['contacts'];
  private lastFalls = NO_FALLS;
  private lastRound = 0;

  /** @internal */
  constructor(world: Owner, entity: number, grid: MatterGrid, memory: FlowMemory, loose: LoosePieces) {
    super(grid, entity, world.Position);
    this.memory = memory;
    this.loose = loose;
    this.contacts = world.contacts;
  }

  /** Whether the WebAssembly kernel moves it. The results are the same without. */
  get usesSimd(): boolean {
    return this.memory.usesSimd;
  }

  /** Whether nothing flows or falls, or will until the terrain is next changed. A system that the game lacks does not count. */
  get atRest(): boolean {
    const { counters } = this.grid;
    const systems = counters[SYSTEMS_RUN] || FLOWS | DROPS;
    return (
      !(systems & FLOWS && isFlowing(this.grid)) &&
      !(systems & DROPS && (this.loose.isBusy || this.loose.tumbler?.isBusy))
    );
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
    flow(this.grid, this.memory);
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
