// The pixels of the pieces that tumble. They are registered under their terrain's name, so that its `reset` removes them.
import { Bitmap, type RgbaImage } from '../../../bitmap/bitmap.ts';
import { addPart } from '../../../ecs/state/registry.ts';
import type { World } from '../../../ecs/world.ts';
import { CODES } from '../../../terrain/materials.ts';
import type { MatterGrid } from '../../../terrain/storage/grid.ts';
import { Outline } from '../outline.ts';

/** The boxes of all the pieces together hold at most this many pixels. */
const CAPACITY_PX = 1 << 19;
/** That of a fixed material which names none. It sinks in water. */
const STONE_DENSITY = 2.5;
/** The table has a count of pieces and one of the cells in use, and then these for each piece. */
const [ENTITY, WIDTH, HEIGHT, START, DIGEST, FIELDS] = [0, 1, 2, 3, 4, 5];
const HEAD_LENGTH = 2;
/** A piece that burns goes through the same shapes again after a rollback. */
const OUTLINES_KEPT = 6;

/** A box of a terrain's codes, with 0 for none, and their paints. */
export interface Cells {
  readonly width: number;
  readonly height: number;
  readonly codes: Uint8Array;
  readonly paints: Int32Array;
}

export function createCells(width: number, height: number): Cells {
  return { width, height, codes: new Uint8Array(width * height), paints: new Int32Array(width * height) };
}

export function pictureOf(grid: MatterGrid, { width, height, codes, paints }: Cells): RgbaImage {
  const data = new Uint8Array(4 * codes.length);
  for (let at = 0; at < codes.length; at++) {
    if (codes[at] === 0) continue;
    const color = grid.colorOf(codes[at], paints[at]);
    data[4 * at] = color >> 16;
    data[4 * at + 1] = color >> 8;
    data[4 * at + 2] = color;
    data[4 * at + 3] = 255;
  }
  return { width, height, data };
}

export class PieceStore {
  private readonly table: Int32Array;
  private readonly codes = new Uint8Array(CAPACITY_PX);
  private readonly paints = new Int32Array(CAPACITY_PX);
  private readonly grid: MatterGrid;
  /** By entity, the latest last. One is good for as long as the digest of its pixels is. */
  private readonly outlines: { digest: number; outline: Outline }[][] = [];

  constructor(world: World, name: string, most: number, grid: MatterGrid) {
    const table = new Int32Array(HEAD_LENGTH + FIELDS * most);
    const [rows, cells] = [
      [0, 0],
      [0, 0],
    ];
    this.table = table;
    this.grid = grid;
    addPart(world, `${name}.table`, table, { rowsInUse: () => rows.fill(HEAD_LENGTH + FIELDS * table[0], 1) });
    addPart(world, `${name}.codes`, this.codes, { rowsInUse: () => cells.fill(table[1], 1) });
    addPart(world, `${name}.paints`, this.paints, { rowsInUse: () => cells.fill(table[1], 1) });
  }

  get count(): number {
    return this.table[0];
  }

  get entities(): number[] {
    return Array.from({ length: this.table[0] }, (_, i) => this.table[HEAD_LENGTH + FIELDS * i + ENTITY]);
  }

  has(entity: number): boolean {
    return this.find(entity) >= 0;
  }

  hasRoom(area: number): boolean {
    const { table } = this;
    return HEAD_LENGTH + FIELDS * table[0] < table.length && table[1] + area <= CAPACITY_PX;
  }

  add(entity: number, { width, height, codes, paints }: Cells): void {
    const { table } = this;
    table.set([entity, width, height, table[1]], HEAD_LENGTH + FIELDS * table[0]++);
    this.codes.set(codes, table[1]);
    this.paints.set(paints, table[1]);
    table[1] += width * height;
    this.noteWritten(entity);
  }

  /** The cells after its own move up. */
  remove(entity: number): void {
    const { table } = this;
    const at = this.find(entity);
    const [start, area] = [table[at + START], table[at + WIDTH] * table[at + HEIGHT]];
    for (const array of [this.codes, this.paints])
      array.copyWithin(start, start + area, table[1]).fill(0, table[1] - area, table[1]);
    const end = HEAD_LENGTH + FIELDS * --table[0];
    table.copyWithin(at, at + FIELDS, end + FIELDS).fill(0, end, end + FIELDS);
    for (let next = at; next < end; next += FIELDS) table[next + START] -= area;
    table[1] -= area;
  }

  /** Views that last until the next `remove`. Follow a write with `noteWritten`. */
  cellsOf(entity: number): Cells {
    const [, width, height, start] = this.table.subarray(this.find(entity));
    const end = start + width * height;
    return { width, height, codes: this.codes.subarray(start, end), paints: this.paints.subarray(start, end) };
  }

  noteWritten(entity: number): void {
    const { width, codes, paints } = this.cellsOf(entity);
    let digest = width;
    for (let i = 0; i < codes.length; i++)
      digest = Math.imul(digest ^ (digest >>> 15), 0x2c1b3c6d) + (codes[i] + 1) + (paints[i] << 8);
    this.table[this.find(entity) + DIGEST] = digest;
  }

  outlineOf(entity: number): Outline | undefined {
    const at = this.find(entity);
    if (at < 0) return undefined;
    const digest = this.table[at + DIGEST];
    this.outlines[entity] ??= [];
    const known = this.outlines[entity];
    for (let i = known.length - 1; i >= 0; i--) if (known[i].digest === digest) return known[i].outline;
    const { width, height, codes } = this.cellsOf(entity);
    const mask = new Bitmap(width, height);
    for (let y = 0; y < height; y++) mask.pixels.set(codes.subarray(y * width, (y + 1) * width), y * mask.stride);
    mask.load(mask.pixels);
    const outline = new Outline(
      mask,
      codes,
      Float64Array.from({ length: CODES }, (_, code) => densityOf(this.grid, code)),
    );
    if (known.push({ digest, outline }) > OUTLINES_KEPT) known.shift();
    return outline;
  }

  private find(entity: number): number {
    const { table } = this;
    for (let at = HEAD_LENGTH; at < HEAD_LENGTH + FIELDS * table[0]; at += FIELDS)
      if (table[at + ENTITY] === entity) return at;
    return -1;
  }
}

function densityOf(grid: MatterGrid, code: number): number {
  const density = grid.materialOf(code)?.density ?? Number.MAX_VALUE;
  return density === Number.MAX_VALUE ? STONE_DENSITY : Math.min(Math.max(density, 0.001), 1e6);
}
