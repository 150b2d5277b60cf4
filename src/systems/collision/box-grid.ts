// Finds the boxes that meet a box. The cells form a table that wraps around, so it covers any field, and its size follows
// the number of boxes. Boxes that share a cell only by wrapping cost a comparison each, and never change an answer.
// Each box is entered with a margin above and to its left, so that a small question need look in one cell only.

const MIN_CELL_SHIFT = 3;
const MAX_CELLS_PER_BOX = 8;
/** Fewer boxes than this are tried sooner than their cell is found. */
const MIN_SORTED = 4;
/** Up to this many finds are put in order by insertion. */
const MAX_INSERTED = 16;

/** Working memory that is filled afresh for each use: `reset`, `set` each box, and then `find`. */
export class BoxGrid {
  /** What the last `find` found, by rising index. */
  found = new Int32Array(0);
  private count = 0;
  private isSorted = false;
  /** Left, top, right and bottom of each box, in whole pixels with the ends included. */
  private boxes = new Int32Array(0);
  /** The boxes of a cell are those in `entries` from its start up to the next cell's. */
  private starts = new Int32Array(0);
  private entries = new Int32Array(0);
  private cellShift = 0;
  private marginPx = 0;
  private columnShift = 0;
  private lastColumn = 0;
  private lastRow = 0;
  private readonly isCrowded: boolean;

  /** Crowded boxes lie side by side, and each is asked about. They get cells of half the size, with wider margins. */
  constructor(isCrowded = false) {
    this.isCrowded = isCrowded;
  }

  reset(count: number): void {
    this.count = count;
    this.isSorted = false;
    if (count <= this.found.length) return;
    this.found = new Int32Array(count + (count >> 1));
    this.boxes = new Int32Array(4 * this.found.length);
  }

  set(index: number, left: number, top: number, right: number, bottom: number): void {
    const { boxes } = this;
    boxes[4 * index] = left;
    boxes[4 * index + 1] = top;
    boxes[4 * index + 2] = right;
    boxes[4 * index + 3] = bottom;
  }

  /** Makes a box also cover where it would be if it were shifted by (dx, dy). */
  stretch(index: number, dx: number, dy: number): void {
    this.boxes[4 * index + (dx < 0 ? 0 : 2)] += dx;
    this.boxes[4 * index + (dy < 0 ? 1 : 3)] += dy;
  }

  lowerTop(index: number, pixels: number): void {
    if (!this.isSorted) this.boxes[4 * index + 1] += pixels;
  }

  /** Sorts the boxes into cells, by counting. Until then each `find` tries them all, which is quicker for a few finds. */
  sort(): void {
    if (this.isSorted || this.count < MIN_SORTED) return;
    this.isSorted = true;
    this.chooseCells();
    const cells = (this.lastRow + 1) << this.columnShift;
    if (cells >= this.starts.length) this.starts = new Int32Array(cells + 1);
    const starts = this.starts.fill(0, 0, cells);
    this.visitCells(false);
    let total = 0;
    for (let cell = 0; cell < cells; cell++) starts[cell] = total += starts[cell];
    starts[cells] = total;
    if (total > this.entries.length) this.entries = new Int32Array(total + (total >> 1));
    this.visitCells(true);
  }

  /** Fills `found` with the boxes that share a pixel with this one, and returns how many they are. */
  find(left: number, top: number, right: number, bottom: number): number {
    const { boxes, starts, entries, found, cellShift, marginPx } = this;
    if (!this.isSorted) return this.findInAll(left, top, right, bottom);
    if (right - left > marginPx || bottom - top > marginPx) return this.findInCells(left, top, right, bottom);
    const cell = (((top >> cellShift) & this.lastRow) << this.columnShift) | ((left >> cellShift) & this.lastColumn);
    let count = 0;
    // Whether a box is met cannot be predicted, so each is written, and kept by counting it.
    for (let entry = starts[cell], end = starts[cell + 1]; entry < end; entry++) {
      found[count] = entries[entry];
      count += meets(boxes, entries[entry], left, top, right, bottom);
    }
    return count;
  }

  /** Like `find` for one of its own boxes, but it may leave out that and those of a lower index. */
  findAfter(index: number): number {
    const { boxes, starts, entries, found, cellShift, marginPx } = this;
    const left = boxes[4 * index];
    const top = boxes[4 * index + 1];
    const right = boxes[4 * index + 2];
    const bottom = boxes[4 * index + 3];
    if (!this.isSorted || right - left > marginPx || bottom - top > marginPx)
      return this.find(left, top, right, bottom);
    const cell = (((top >> cellShift) & this.lastRow) << this.columnShift) | ((left >> cellShift) & this.lastColumn);
    let entry = starts[cell + 1];
    while (entries[entry - 1] !== index) entry--;
    let count = 0;
    for (const end = starts[cell + 1]; entry < end; entry++) {
      found[count] = entries[entry];
      count += meets(boxes, entries[entry], left, top, right, bottom);
    }
    return count;
  }

  private findInAll(left: number, top: number, right: number, bottom: number): number {
    const { boxes, found } = this;
    let count = 0;
    for (let index = 0; index < this.count; index++) {
      found[count] = index;
      count += meets(boxes, index, left, top, right, bottom);
    }
    return count;
  }

  private findInCells(left: number, top: number, right: number, bottom: number): number {
    const { boxes, starts, entries, found, cellShift, columnShift, lastColumn, lastRow } = this;
    const firstX = left >> cellShift;
    const firstY = top >> cellShift;
    const lastX = Math.min(right >> cellShift, firstX + lastColumn);
    const lastY = Math.min(bottom >> cellShift, firstY + lastRow);
    let count = 0;
    for (let y = firstY; y <= lastY; y++) {
      for (let x = firstX; x <= lastX; x++) {
        const cell = ((y & lastRow) << columnShift) | (x & lastColumn);
        for (let entry = starts[cell], end = starts[cell + 1]; entry < end; entry++) {
          const index = entries[entry];
          if (meets(boxes, index, left, top, right, bottom) === 0) continue;
          // A box may lie in several of these cells. It counts in the one where the overlap begins.
          const ownX = (Math.max(boxes[4 * index] >> cellShift, firstX) ^ x) & lastColumn;
          const ownY = (Math.max(boxes[4 * index + 1] >> cellShift, firstY) ^ y) & lastRow;
          if ((ownX | ownY) === 0) found[count++] = index;
        }
      }
    }
    if (count > 1) this.order(count);
    return count;
  }

  private order(count: number): void {
    const { found } = this;
    if (count > MAX_INSERTED) {
      found.subarray(0, count).sort();
      return;
    }
    for (let i = 1; i < count; i++) {
      const index = found[i];
      let at = i;
      for (; at > 0 && found[at - 1] > index; at--) found[at] = found[at - 1];
      found[at] = index;
    }
  }

  /** A cell is about twice a typical box, by a mean of logarithms, which one vast terrain does not sway. */
  private chooseCells(): void {
    const { boxes, count } = this;
    let sizeBits = 0;
    let left = boxes[0] | 0;
    let top = boxes[1] | 0;
    let right = left;
    let bottom = top;
    for (let at = 0; at < 4 * count; at += 4) {
      sizeBits += bitsOf((boxes[at + 2] - boxes[at]) | (boxes[at + 3] - boxes[at + 1]));
      left = Math.min(left, boxes[at]);
      top = Math.min(top, boxes[at + 1]);
      right = Math.max(right, boxes[at + 2]);
      bottom = Math.max(bottom, boxes[at + 3]);
    }
    this.cellShift = Math.min(Math.max(Math.round(sizeBits / (count || 1)) + +!this.isCrowded, MIN_CELL_SHIFT), 30);
    this.marginPx = (this.isCrowded ? 3 : 2) << (this.cellShift - 2);
    let columnBits = bitsOf((right - left) >>> this.cellShift);
    let rowBits = bitsOf((bottom - top) >>> this.cellShift);
    while (columnBits + rowBits > bitsOf((MAX_CELLS_PER_BOX * count) >> 1)) {
      if (columnBits > rowBits) columnBits--;
      else rowBits--;
    }
    this.columnShift = columnBits;
    this.lastColumn = (1 << columnBits) - 1;
    this.lastRow = (1 << rowBits) - 1;
  }

  /** Counts each cell's boxes; or, once `starts` holds where each cell ends, enters them from there backwards. */
  private visitCells(isEntering: boolean): void {
    const { boxes, starts, entries, cellShift, columnShift, lastColumn, lastRow, marginPx } = this;
    for (let index = this.count - 1; index >= 0; index--) {
      const firstX = (boxes[4 * index] - marginPx) >> cellShift;
      const firstY = (boxes[4 * index + 1] - marginPx) >> cellShift;
      const lastX = Math.min(boxes[4 * index + 2] >> cellShift, firstX + lastColumn);
      const lastY = Math.min(boxes[4 * index + 3] >> cellShift, firstY + lastRow);
      for (let y = firstY; y <= lastY; y++) {
        for (let x = firstX; x <= lastX; x++) {
          const cell = ((y & lastRow) << columnShift) | (x & lastColumn);
          if (isEntering) entries[--starts[cell]] = index;
          else starts[cell]++;
        }
      }
    }
  }
}

/** 1 if box number `index` shares a pixel with this one, and otherwise 0. It is worked out from signs, with no branch. */
function meets(boxes: Int32Array, index: number, left: number, top: number, right: number, bottom: number): number {
  const at = index << 2;
  return ~((right - boxes[at]) | (bottom - boxes[at + 1]) | (boxes[at + 2] - left) | (boxes[at + 3] - top)) >>> 31;
}

function bitsOf(value: number): number {
  return 32 - Math.clz32(value);
}
