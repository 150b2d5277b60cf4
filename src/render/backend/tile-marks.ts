const TILE_SHIFT = 5;
const TILE_PX = 1 << TILE_SHIFT;
/** Sending a box to a canvas costs about as much as this many more tiles in it would. */
const TILES_PER_BOX = 16;

/** Is given a box in pixels, with its right and bottom excluded. */
export type BoxVisitor = (left: number, top: number, right: number, bottom: number) => void;

/** A mark for each square tile of a surface, so that work on it can leave out the rest. */
export class TileMarks {
  private marks = new Uint8Array(0);
  private columns = 0;
  private rows = 0;

  /** Removes every mark, and covers this size from now on. */
  reset(width: number, height: number): void {
    this.columns = Math.ceil(width / TILE_PX);
    this.rows = Math.ceil(height / TILE_PX);
    const length = this.columns * this.rows;
    this.marks = length === this.marks.length ? this.marks.fill(0) : new Uint8Array(length);
  }

  /** The box may reach outside. */
  mark(left: number, top: number, right: number, bottom: number): void {
    const { marks, columns } = this;
    const first = Math.max(left >> TILE_SHIFT, 0);
    const last = Math.min((right - 1) >> TILE_SHIFT, columns - 1);
    const lastRow = Math.min((bottom - 1) >> TILE_SHIFT, this.rows - 1);
    for (let row = Math.max(top >> TILE_SHIFT, 0); row <= lastRow; row++)
      for (let column = first; column <= last; column++) marks[row * columns + column] = 1;
  }

  /** Marks every tile, if the marks are so scattered that one box of them all is less work. */
  fillIfScattered(): void {
    const { marks, columns } = this;
    let work = 0;
    for (let at = 0; at < marks.length; at++) {
      if (marks[at] === 0) continue;
      const isCorner = (at % columns === 0 || marks[at - 1] === 0) && (at < columns || marks[at - columns] === 0);
      work += isCorner ? TILES_PER_BOX : 1;
    }
    if (work > marks.length) marks.fill(1);
  }

  /** Removes the marks that touch a box, and visits their whole tiles, joined into few boxes. `visit` must not mark them again. */
  take(left: number, top: number, right: number, bottom: number, visit: BoxVisitor): void {
    const { marks, columns } = this;
    const endColumn = Math.min(Math.ceil(right / TILE_PX), columns);
    const endRow = Math.min(Math.ceil(bottom / TILE_PX), this.rows);
    for (let row = Math.max(top >> TILE_SHIFT, 0); row < endRow; row++) {
      for (let first = Math.max(left >> TILE_SHIFT, 0); first < endColumn; first++) {
        if (marks[row * columns + first] === 0) continue;
        let [end, below] = [first, row];
        while (end < endColumn && marks[row * columns + end] === 1) end++;
        while (below < endRow && this.takeRow(below, first, end)) below++;
        visit(first << TILE_SHIFT, row << TILE_SHIFT, end << TILE_SHIFT, below << TILE_SHIFT);
      }
    }
  }

  /** Only if all of those tiles are marked. */
  private takeRow(row: number, first: number, end: number): boolean {
    const start = row * this.columns;
    for (let at = start + first; at < start + end; at++) if (this.marks[at] === 0) return false;
    this.marks.fill(0, start + first, start + end);
    return true;
  }
}
