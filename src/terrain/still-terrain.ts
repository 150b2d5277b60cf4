// A terrain without what moves in it: reading, sweeping and writing. Positions are in the field, and may be fractions
// and lie outside.
import { type Bitmap, type Ground, type Hit, POINT, type RgbaImage, wholePath } from '../bitmap/bitmap.ts';
import type { Watcher } from '../bitmap/changes.ts';
import { writeCircle, writeLine, writeRect } from '../bitmap/shapes.ts';
import type { KnownMaterial } from './materials.ts';
import { type Blast, type BlastSettings, blast } from './paint/blast.ts';
import type { ColorRule } from './paint/color-rule.ts';
import { type ImageSettings, writeImage } from './paint/image.ts';
import { type Brush, MatterWriter } from './paint/writer.ts';
import { TerrainSolids } from './solids.ts';
import type { MatterGrid, OpenEdges } from './storage/grid.ts';
import { countTouching } from './touching.ts';
import { isWall, spanInWall, sweepWithWalls, wallNormal } from './walls.ts';

/** A {@link Hit} on a terrain. */
export interface TerrainHit<Name extends string = string> extends Hit {
  /** The material that it touched, or null for a wall. */
  material: Name | null;
}

/** The world's `Position`. */
export type Places = Readonly<Record<'x' | 'y', Float32Array>>;

/** @internal The states that a terrain can be reset to. Number 0 is the game's start. */
export interface Levels {
  /** The one that was last laid. */
  readonly current: number;
  keep(): number;
  reset(level: number): void;
  /** Visits the codes and the paints of each chunk of the current one. */
  eachChunk(visit: (chunk: number, codes: Uint8Array, paints: Int32Array) => void): void;
}

export class StillTerrain<Name extends string = string> implements Ground {
  /** `width` and `height` are its size in pixels. */
  readonly width: number;
  readonly height: number;
  /** How many bytes a row of `pixels` has. Those past the width are 255. */
  readonly stride: number;
  /**
   * A byte for each pixel, which is 0 if it is empty, and otherwise an index in `palette`. Below `liquidFrom` it is a
   * gas, below `solidFrom` a liquid, below `fixedFrom` a powder, and from there on fixed. Read it freely, but write only through the methods, or
   * snapshots and hashes will miss the change.
   */
  readonly pixels: Uint8Array;
  readonly liquidFrom: number;
  readonly solidFrom: number;
  readonly fixedFrom: number;
  /**
   * Red, green, blue and alpha for each of 256 bytes. An entry changes only along with the pixels that use it. One whose
   * alpha is 254 stands for painted matter, whose colours `colorAt` gives.
   */
  readonly palette: Uint8Array;
  /** Each material by name, with its defaults filled in. */
  readonly materials: Readonly<Record<Name, KnownMaterial<Name>>>;
  /** Which of its edges are not walls. */
  readonly open: OpenEdges;
  /** The entity that `world.contacts` names for a hit on it. Change its `Position` to move the terrain. */
  readonly entity: number;
  /** @internal */
  readonly grid: MatterGrid;
  /** @internal */
  readonly solids: TerrainSolids;
  /** @internal `addTerrain` sets this and the next. */
  levels!: Levels;
  /** @internal */
  allowsSimd = true;
  /** @internal An earlier behaviour has its own. */
  writeImage: typeof writeImage = writeImage;
  /** @internal What is not in the pixels, but is thrown or broken by a blast, hears of each here. */
  readonly blastHearers: ((x: number, y: number, radius: number, power: number) => void)[] = [];
  /** @internal */
  readonly writer: MatterWriter;
  private readonly places: Places;

  /** @internal */
  constructor(grid: MatterGrid, entity: number, places: Places) {
    this.width = grid.width;
    this.height = grid.height;
    this.stride = grid.stride;
    this.pixels = grid.pixels;
    this.liquidFrom = grid.liquidFrom;
    this.solidFrom = grid.solidFrom;
    this.fixedFrom = grid.fixedFrom;
    this.palette = grid.palette.rgba;
    this.materials = Object.fromEntries(grid.materials.map((material) => [material.name, material])) as never;
    this.open = grid.open;
    this.entity = entity;
    this.grid = grid;
    this.writer = new MatterWriter(grid);
    this.solids = new TerrainSolids(grid, this.writer);
    this.places = places;
  }

  /** `x` and `y` are the pixel of the field on which its top left lies. */
  get x(): number {
    return Math.floor(this.places.x[this.entity]);
  }

  get y(): number {
    return Math.floor(this.places.y[this.entity]);
  }

  /** Names the material of a pixel. It returns null where the terrain is empty, and outside it. */
  materialAt(x: number, y: number): Name | null {
    return this.materialOf(this.grid.codeAt(x - this.x, y - this.y));
  }

  /** Names the material of a byte of `pixels`. */
  materialOf(code: number): Name | null {
    return (this.grid.materialOf(code)?.name as Name) ?? null;
  }

  /** Returns a pixel's colour as 0xRRGGBB, or null where the terrain is empty, and outside it. */
  colorAt(x: number, y: number): number | null {
    const { grid } = this;
    const [ownX, ownY] = [x - this.x, y - this.y];
    const code = grid.codeAt(ownX, ownY);
    return code === 0 ? null : grid.colorOf(code, grid.paintAt((ownY | 0) * grid.stride + (ownX | 0)));
  }

  /** Returns how many pixels a material has, or all of them together. It reads no pixel, so it is quick. */
  count(material?: Name): number {
    const { totals } = this.grid;
    return material === undefined ? totals.reduce((sum, total) => sum + total) : totals[this.writer.bankOf(material)];
  }

  /** Starts following the changes to `pixels`. Its rectangles are measured from the terrain's own top left. */
  watch(): Watcher {
    return this.solids.watch();
  }

  /** Whether a pixel stops bodies: a powder, something fixed, or a wall. */
  get(x: number, y: number): boolean {
    const ownX = x - this.x;
    const ownY = y - this.y;
    return this.grid.codeAt(ownX, ownY) >= this.solidFrom || isWall(this.grid, ownX, ownY);
  }

  /** Whether `mask`, with its top left at (x, y), lies on a powder, something fixed, or a wall. */
  overlaps(mask: Bitmap, x: number, y: number): boolean {
    const left = Math.floor(x) - this.x;
    const top = Math.floor(y) - this.y;
    return this.solids.overlaps(mask, left, top) || spanInWall(this.grid, mask, left, top) >= 0;
  }

  /**
   * Returns the first contact of `mask` as it moves from (x, y) by (dx, dy), the start included, or null. Liquids do
   * not stop it.
   */
  sweep(mask: Bitmap, x: number, y: number, dx: number, dy: number): TerrainHit<Name> | null {
    const [fromX, fromY, across, down] = wholePath(x, y, dx, dy);
    const hit = sweepWithWalls(this.grid, this.solids, mask, [fromX - this.x, fromY - this.y, across, down]);
    if (!hit) return null;
    const material = this.materialOf(this.grid.codeAt(hit.pixelX, hit.pixelY));
    for (const field of ['x', 'freeX', 'pixelX'] as const) hit[field] += this.x;
    for (const field of ['y', 'freeY', 'pixelY'] as const) hit[field] += this.y;
    return { ...hit, material };
  }

  /** Returns the first solid pixel or wall on the way from (x, y) to (x + dx, y + dy), or null. */
  raycast(x: number, y: number, dx: number, dy: number): TerrainHit<Name> | null {
    return this.sweep(POINT, x, y, dx, dy);
  }

  /** Returns the unit vector out of the surface near (x, y), or null if there is no surface. */
  normalAt(x: number, y: number): [x: number, y: number] | null {
    const [ownX, ownY] = [x - this.x, y - this.y];
    return isWall(this.grid, ownX, ownY) ? wallNormal(this.grid, ownX) : this.solids.normalAt(ownX, ownY);
  }

  /**
   * Counts, for each material, the pixels that lie under `mask` or beside it, those in flight too. The mask's top left
   * is at (x, y).
   */
  touching(mask: Bitmap, x: number, y: number): Record<Name, number> {
    return countTouching(this.grid, mask, Math.floor(x) - this.x, Math.floor(y) - this.y) as Record<Name, number>;
  }

  /** Removes the solids under `mask` that are no harder than `power`: all that can erode, if it is left out. */
  erase(mask: Bitmap, x: number, y: number, power: number = Number.POSITIVE_INFINITY): number {
    return this.solids.writeMask(mask, Math.floor(x) - this.x, Math.floor(y) - this.y, 0, power);
  }

  /**
   * Applies a brush to a rectangle whose top left is at (x, y). Like every fill, it returns how many pixels changed.
   */
  fillRect(x: number, y: number, width: number, height: number, brush: Brush<Name>): number {
    return writeRect(this.writer.load(brush), x - this.x, y - this.y, width, height, 0);
  }

  /** Applies a brush to a circle whose middle is at (x, y). */
  fillCircle(x: number, y: number, radius: number, brush: Brush<Name>): number {
    return writeCircle(this.writer.load(brush), x - this.x, y - this.y, radius, 0);
  }

  /** Applies a brush to a line with round ends. */
  fillLine(fromX: number, fromY: number, toX: number, toY: number, radius: number, brush: Brush<Name>): number {
    const { x, y } = this;
    return writeLine(this.writer.load(brush), fromX - x, fromY - y, toX - x, toY - y, radius, 0);
  }

  /** Applies a brush to the pixels under `mask`, whose top left is at (x, y). */
  fillMask(mask: Bitmap, x: number, y: number, brush: Brush<Name>): number {
    return this.writer.load(brush).writeMask(mask, Math.floor(x) - this.x, Math.floor(y) - this.y);
  }

  /**
   * Fills from an image whose top left is at (x, y), and fixed matter keeps every one of its colours. Transparent
   * pixels are passed over. Without a rule, each colour stands for the material whose own is nearest, but a painting
   * makes nothing that flows unless it uses that material's very colour.
   */
  fillImage(image: RgbaImage, x: number, y: number, rule?: ColorRule<Name>, settings?: ImageSettings): number {
    const [left, top] = [Math.floor(x) - this.x, Math.floor(y) - this.y];
    return this.writeImage(this.grid, this.writer, image, left, top, rule, settings);
  }

  /**
   * Keeps the terrain as it now is, and returns a number to give to `reset`. Call it in `createWorld`, once for each
   * map. A kept level costs snapshots and saves nothing.
   */
  keepLevel(): number {
    return this.levels.keep();
  }

  /**
   * Puts the terrain back as `createWorld` left it, or as it was at a `keepLevel`, with all that flows, flies and falls.
   * It costs what differs. Until a game has begun, it empties the terrain.
   */
  reset(level = 0): void {
    this.levels.reset(level);
  }

  /** Of all in a circle that is no harder than `power`, removes what is fixed and throws liquids and powders. */
  blast(x: number, y: number, radius: number, power: number, settings: BlastSettings = {}): Blast<Name> {
    const circle = [Math.floor(x) - this.x, Math.floor(y) - this.y, radius];
    const report = blast(this.grid, this.writer, circle, power, settings);
    for (const debris of report.debris) {
      debris.x += this.x;
      debris.y += this.y;
    }
    for (const hear of this.blastHearers) hear(x, y, radius, power);
    return report as Blast<Name>;
  }
}
