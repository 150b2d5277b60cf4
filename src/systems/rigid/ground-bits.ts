// The ground as a bit for each pixel, in tiles that are read when a body first comes near, and forgotten when they are
// written. It follows from the pixels alone, so it is no state. Positions are measured from the ground's top left.
import { CHUNK_PX, ChangeReader } from '../../bitmap/changes.ts';
import type { Footing } from '../bodies/footing.ts';

/** A tile is 16 pixels wide, so that a row of it is half a word, and 16 high. */
const TILE_SHIFT = 4;
const TILE_PX = 1 << TILE_SHIFT;
const TILES_PER_CHUNK = CHUNK_PX / TILE_PX;
/** The bits of what a tile holds. It has none until it is read. */
const HAS_SOLID = 1;
export const HAS_LIQUID = 2;
const IS_READ = 4;
const WALL = 255;

export class GroundBits {
  readonly liquidFrom: number;
  readonly solidFrom: number;
  readonly fixedFrom: number;
  /** Tile after tile, a word for each row: its solid pixels in the low half, and its fixed ones in the high half. */
  readonly rows: Int32Array;
  /** After `kindsIn`: no row of its box above this one has a solid pixel. */
  highest = 0;
  private readonly kinds: Uint8Array;
  /** For each tile: how many rows at its top have no solid pixel. */
  private readonly clearRows: Uint8Array;
  private readonly tilesWide: number;
  private readonly tilesHigh: number;
  private readonly reader: ChangeReader;
  private readonly pixels: Uint8Array;
  private readonly words: Int32Array;
  private readonly stride: number;
  private readonly width: number;
  private readonly height: number;
  private readonly hasSides: boolean;
  private readonly hasBottom: boolean;

  constructor({ bitmap, terrain }: Footing) {
    this.pixels = bitmap.pixels;
    this.words = new Int32Array(bitmap.pixels.buffer, bitmap.pixels.byteOffset, bitmap.pixels.length >> 2);
    this.stride = bitmap.stride;
    this.width = bitmap.width;
    this.height = bitmap.height;
    this.solidFrom = bitmap.solidFrom;
    this.liquidFrom = terrain?.grid.liquidFrom ?? this.solidFrom;
    this.fixedFrom = terrain?.fixedFrom ?? this.solidFrom;
    this.hasSides = terrain?.open.sides === false;
    this.hasBottom = terrain?.open.bottom === false;
    this.reader = new ChangeReader(bitmap.changes);
    // A ring of tiles round the chunks stands for all that is outside.
    this.tilesWide = TILES_PER_CHUNK * Math.ceil(this.width / CHUNK_PX) + 2;
    this.tilesHigh = TILES_PER_CHUNK * Math.ceil(this.height / CHUNK_PX) + 2;
    this.kinds = new Uint8Array(this.tilesWide * this.tilesHigh);
    this.clearRows = new Uint8Array(this.kinds.length);
    this.rows = new Int32Array(TILE_PX * this.kinds.length);
  }

  /** Call it after the ground may have changed, before `tileAt`. */
  catchUp(): void {
    this.reader.takeChunks(this.forget);
  }

  /** The code of a whole pixel, with the walls. */
  codeAt(x: number, y: number): number {
    if (x < 0 || x >= this.width) return this.hasSides || (this.hasBottom && y >= this.height) ? WALL : 0;
    if (y < 0 || y >= this.height) return this.hasBottom && y > 0 ? WALL : 0;
    return this.pixels[y * this.stride + x];
  }

  /** The number of the tile at a column and a band of tiles. Its rows are then up to date. */
  tileAt(anyColumn: number, anyBand: number): number {
    const column = Math.max(Math.min(anyColumn + 1, this.tilesWide - 1), 0);
    const band = Math.max(Math.min(anyBand + 1, this.tilesHigh - 1), 0);
    const tile = band * this.tilesWide + column;
    if (this.kinds[tile] === 0) this.read(tile, (column - 1) << TILE_SHIFT, (band - 1) << TILE_SHIFT);
    return tile;
  }

  /** What the tiles under a box of whole pixels hold. The ends are included. */
  kindsIn(left: number, top: number, right: number, bottom: number): number {
    let kinds = 0;
    let highest = bottom + 1;
    for (let band = top >> TILE_SHIFT; band <= bottom >> TILE_SHIFT; band++) {
      for (let column = left >> TILE_SHIFT; column <= right >> TILE_SHIFT; column++) {
        const tile = this.tileAt(column, band);
        kinds |= this.kinds[tile];
        if (this.kinds[tile] & HAS_SOLID) highest = Math.min(highest, (band << TILE_SHIFT) + this.clearRows[tile]);
      }
    }
    this.highest = highest;
    return kinds;
  }

  /** A number that changes when a pixel of a box becomes empty, another liquid or solid. */
  digest(left: number, top: number, right: number, bottom: number): number {
    const { liquidFrom, solidFrom } = this;
    let digest = 1;
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const code = this.codeAt(x, y);
        digest = Math.imul(digest ^ (digest >>> 15), 0x2c1b3c6d) + (code < liquidFrom ? 0 : Math.min(code, solidFrom));
      }
    }
    return digest | 0;
  }

  private readonly forget = (chunk: number): void => {
    const { tilesWide } = this;
    const chunksWide = (tilesWide - 2) / TILES_PER_CHUNK;
    const first = TILES_PER_CHUNK * (Math.floor(chunk / chunksWide) * tilesWide + (chunk % chunksWide)) + tilesWide + 1;
    for (let band = 0; band < TILES_PER_CHUNK; band++) {
      for (let column = 0; column < TILES_PER_CHUNK; column++) this.kinds[first + band * tilesWide + column] = 0;
    }
  };

  private read(tile: number, left: number, top: number): void {
    const { words, stride, solidFrom, fixedFrom, liquidFrom } = this;
    const isInside = left >= 0 && top >= 0 && left + TILE_PX <= this.width && top + TILE_PX <= this.height;
    let solids = 0;
    let liquids = 0;
    let clear = 0;
    for (let y = top, at = TILE_PX * tile; y < top + TILE_PX; y++, at++) {
      let row = 0;
      for (let i = 0; i < TILE_PX; i += 4) {
        const word = isInside ? words[(y * stride + left + i) >> 2] : this.wordAt(left + i, y);
        if (word === 0) continue;
        const fixed = fourFrom(word, fixedFrom);
        const solid = fixed === 15 ? 15 : fourFrom(word, solidFrom);
        if (solid !== 15) liquids |= fourFrom(word, liquidFrom) ^ solid;
        row |= (solid | (fixed << TILE_PX)) << i;
      }
      this.rows[at] = row;
      solids |= row;
      if (solids === 0) clear++;
    }
    this.clearRows[tile] = clear;
    this.kinds[tile] = IS_READ | (solids === 0 ? 0 : HAS_SOLID) | (liquids === 0 ? 0 : HAS_LIQUID);
  }

  private wordAt(x: number, y: number): number {
    return (
      this.codeAt(x, y) | (this.codeAt(x + 1, y) << 8) | (this.codeAt(x + 2, y) << 16) | (this.codeAt(x + 3, y) << 24)
    );
  }
}

/** A bit for each of a word's four bytes that is at least `from`. Each carries into the gap above it, if it is. */
function fourFrom(word: number, from: number): number {
  const lift = Math.imul(256 - from, 0x10001);
  const even = ((word & 0xff00ff) + lift) & 0x1000100;
  const odd = (((word >>> 8) & 0xff00ff) + lift) & 0x1000100;
  const both = (even >>> 8) | (odd >>> 7);
  return (both | (both >>> 14)) & 15;
}
