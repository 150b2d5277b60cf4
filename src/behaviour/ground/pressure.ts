// In versions 1 and 2, levels liquid that is joined below its surfaces, as in a U-shaped pipe. Where liquid has gone to sleep since it last
// moved, its body is traced, and its highest pixels under the air go on top of its lowest.
import { CHUNK_PX, CHUNK_SHIFT } from '../../bitmap/changes.ts';
import { UNDISTURBED } from '../../terrain/storage/counters.ts';
import { AWAKE, type MatterGrid, STIRRED } from '../../terrain/storage/grid.ts';

/** What these versions kept in that counter. */
export const ANY_STIRRED: number = UNDISTURBED;

/** One call starts on no further chunk once it has read this many pixels, and traces no more than that of one body. */
const PIXELS_PER_CALL = 1 << 18;
const MAX_BODY_PIXELS = 1 << 20;
/** Each row counts as this many pixels more, or froth would take far longer than its size says. */
const PIXELS_PER_ROW = 256;

export function levelByPressure(grid: MatterGrid): void {
  const { flags, counters, pixels, words, stride, liquidFrom, solidFrom } = grid;
  /** The index at which each traced row of a body starts. */
  const traced = new Set<number>();
  let read = 0;
  counters[ANY_STIRRED] = 0;
  for (let chunk = 0; chunk < flags.length; chunk++) {
    if (!(flags[chunk] & STIRRED)) continue;
    if (flags[chunk] & AWAKE || read >= PIXELS_PER_CALL) {
      counters[ANY_STIRRED] = 1;
      continue;
    }
    flags[chunk] &= ~STIRRED;
    read += (CHUNK_PX * CHUNK_PX) / 4;
    const [left, top] = [grid.chunkLeft(chunk), grid.chunkTop(chunk)];
    for (let y = top; y < Math.min(top + CHUNK_PX, grid.height); y++) {
      for (let at = y * stride + left, start = at; at < start + CHUNK_PX; at++) {
        const code = pixels[at];
        // One pixel of each patch is enough.
        const isNew = code >= liquidFrom && code < solidFrom && (at === start || pixels[at - 1] !== code);
        if (isNew && (y === top || pixels[at - stride] !== code)) read += levelBody(grid, left + at - start, y, traced);
        if (words[at >> 2] === Math.imul(code, 0x01010101)) at |= 3;
      }
    }
  }
}

/** Chunks that are awake are left out, so a waterfall does not join two lakes. Returns how many pixels it has read. */
function levelBody(grid: MatterGrid, seedX: number, seedY: number, traced: Set<number>): number {
  const { pixels, stride } = grid;
  const bank = pixels[seedY * stride + seedX] >> grid.bankShift;
  /** The row, the first column and the last of each. It is also the queue of those whose neighbours are yet to be read. */
  const rows: number[] = [];
  const surface: number[] = [];
  let size = 0;
  const trace = (x: number, y: number): number => {
    const first = endOfRow(grid, x, y, bank, -1);
    const last = endOfRow(grid, x, y, bank, 1);
    if (traced.has(y * stride + first)) return last;
    traced.add(y * stride + first);
    rows.push(y, first, last);
    size += last + 1 - first + PIXELS_PER_ROW;
    return last;
  };
  if (isStill(grid, seedX, seedY, bank)) trace(seedX, seedY);
  for (let i = 0; i < rows.length && size < MAX_BODY_PIXELS; i += 3) {
    for (let y = rows[i] - 1; y <= rows[i] + 1; y += 2) {
      for (let x = rows[i + 1]; x <= rows[i + 2] && y >= 0 && y < grid.height; x++) {
        if (isStill(grid, x, y, bank)) x = trace(x, y);
        else if (y < rows[i] && pixels[y * stride + x] === 0) surface.push((y + 1) * stride + x);
      }
    }
  }

  const byHeight = Int32Array.from(surface).sort();
  for (let high = 0, low = byHeight.length - 1; high < low; high++, low--) {
    const [from, to] = [byHeight[high], byHeight[low] - stride];
    if (Math.floor(to / stride) <= Math.floor(from / stride)) break;
    pixels[to] = pixels[from];
    pixels[from] = 0;
    for (const at of [from, to]) {
      const [x, y] = [at % stride, Math.floor(at / stride)];
      grid.touch(x, y, x + 1, y + 1, false);
    }
  }
  return size;
}

function isStill(grid: MatterGrid, x: number, y: number, bank: number): boolean {
  if (x < 0 || x >= grid.width || grid.pixels[y * grid.stride + x] >> grid.bankShift !== bank) return false;
  return !(grid.flags[(y >> CHUNK_SHIFT) * grid.chunksWide + (x >> CHUNK_SHIFT)] & AWAKE);
}

function endOfRow(grid: MatterGrid, from: number, y: number, bank: number, step: number): number {
  const { words, stride } = grid;
  const row = y * stride;
  const alike = Math.imul(grid.pixels[row + from], 0x01010101);
  let x = from;
  while (isStill(grid, x + step, y, bank)) {
    x += step;
    // The rest of the chunk is passed four pixels at a time, for as long as they are alike.
    const lastWord = (row + (step > 0 ? x | (CHUNK_PX - 1) : x & -CHUNK_PX)) >> 2;
    for (let word = (row + x) >> 2; word !== lastWord + step && words[word] === alike; word += step) {
      x = 4 * word - row + (step > 0 ? 3 : 0);
    }
  }
  return x;
}
