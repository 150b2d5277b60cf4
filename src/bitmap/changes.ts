// What was written to a bitmap or a terrain, for any number of readers that each keep their own place.

/** Snapshots, and a terrain's flow and pieces, work in square chunks. */
export const CHUNK_SHIFT = 6;
export const CHUNK_PX: number = 1 << CHUNK_SHIFT;

/** Is called with a rectangle of pixels. */
export type RectVisitor = (x: number, y: number, width: number, height: number) => void;

/**
 * Follows the changes to a bitmap or a terrain, for a picture or a cache of your own. It holds nothing that must be
 * freed.
 */
export interface Watcher {
  /** Visits rectangles that cover all that has changed since the last call. */
  take(visit: RectVisitor): void;
}

/**
 * A write stamps its row and its cell. A bitmap's are fine, so that a crater costs no more than its size. A terrain's
 * are both a chunk high, since its flow moves whole chunks and should not pay for more.
 */
export class Changes {
  readonly width: number;
  readonly height: number;
  /** A cell is `1 << cellShift` pixels square, and a row `1 << rowShift` pixels high. */
  readonly cellShift: number;
  readonly rowShift: number;
  readonly cellsWide: number;
  /** Writes are stamped with it. A reader moves it on, and so tells later writes from those that it has seen. */
  epoch = 1;
  lastWriteEpoch = 0;
  readonly rowEpochs: Uint32Array;
  readonly cellEpochs: Uint32Array;

  constructor(width: number, height: number, cellShift: number, rowShift: number) {
    this.width = width;
    this.height = height;
    this.cellShift = cellShift;
    this.rowShift = rowShift;
    this.cellsWide = ((width - 1) >> cellShift) + 1;
    this.rowEpochs = new Uint32Array(((height - 1) >> rowShift) + 1);
    this.cellEpochs = new Uint32Array(this.cellsWide * (((height - 1) >> cellShift) + 1));
  }

  stamp(cell: number, row: number): void {
    this.cellEpochs[cell] = this.rowEpochs[row] = this.lastWriteEpoch = this.epoch;
  }

  stampAll(): void {
    this.lastWriteEpoch = this.epoch;
    this.rowEpochs.fill(this.epoch);
    this.cellEpochs.fill(this.epoch);
  }
}

/** One reader's place. At first everything is new to it. Readers do not disturb each other, nor the game. */
export class ChangeReader implements Watcher {
  private readonly changes: Changes;
  private since = 0;
  /** For each chunk of a row of them. */
  private readonly written: Uint8Array;

  constructor(changes: Changes) {
    this.changes = changes;
    this.written = new Uint8Array(Math.ceil(changes.width / CHUNK_PX));
  }

  get isUpToDate(): boolean {
    return this.changes.lastWriteEpoch < this.since;
  }

  /** Passes over all that was written so far. */
  skip(): this {
    this.since = ++this.changes.epoch;
    return this;
  }

  /** Fine rows are taken in runs, each narrowed to its cells. A row that is a chunk high is split at each gap. */
  take(visit: RectVisitor): void {
    const { since } = this;
    const { rowEpochs, rowShift } = this.changes;
    if (this.isUpToDate) return;
    this.skip();
    for (let row = 0; row < rowEpochs.length; row++) {
      if (rowEpochs[row] < since) continue;
      if (rowShift === CHUNK_SHIFT) this.visitRow(row, since, visit);
      else row = this.visitRun(row, since, visit);
    }
  }

  /** Visits the chunks written since the last call, by rising index. Their new cells have stamps from `since` on. */
  takeChunks(visit: (chunk: number, since: number) => void): void {
    const { since, written } = this;
    const { rowEpochs, cellEpochs, cellsWide, cellShift, rowShift } = this.changes;
    if (this.isUpToDate) return;
    this.skip();
    const cellsToChunks = CHUNK_SHIFT - cellShift;
    const rowsInBand = CHUNK_PX >> rowShift;
    for (let top = 0, first = 0; top < rowEpochs.length; top += rowsInBand, first += written.length) {
      let isAnyWritten = false;
      for (let row = top, end = Math.min(top + rowsInBand, rowEpochs.length); row < end; row++) {
        if (rowEpochs[row] < since) continue;
        const cellRow = (row >> (cellShift - rowShift)) * cellsWide;
        isAnyWritten = true;
        for (let cell = 0; cell < cellsWide; cell++) {
          if (cellEpochs[cellRow + cell] >= since) written[cell >> cellsToChunks] = 1;
        }
        // The other rows of these cells have nothing to add.
        row |= (1 << (cellShift - rowShift)) - 1;
      }
      for (let column = 0; isAnyWritten && column < written.length; column++) {
        if (written[column]) visit(first + column, since);
        written[column] = 0;
      }
    }
  }

  private visitRow(row: number, since: number, visit: RectVisitor): void {
    const { cellEpochs, cellsWide, width, height } = this.changes;
    const top = row * CHUNK_PX;
    for (let end = 0; end < cellsWide; end++) {
      const left = end * CHUNK_PX;
      while (end < cellsWide && cellEpochs[row * cellsWide + end] >= since) end++;
      const right = Math.min(end * CHUNK_PX, width);
      if (right > left) visit(left, top, right - left, Math.min(CHUNK_PX, height - top));
    }
  }

  /** Returns the row after the run. */
  private visitRun(top: number, since: number, visit: RectVisitor): number {
    const { rowEpochs, cellEpochs, cellsWide, cellShift, width, height } = this.changes;
    let end = top + 1;
    while (end < height && rowEpochs[end] >= since) end++;
    let firstCell = cellsWide;
    let lastCell = 0;
    for (let cellY = top >> cellShift; cellY <= (end - 1) >> cellShift; cellY++) {
      // From both ends, and only as far as could still widen it.
      const row = cellY * cellsWide;
      let first = 0;
      while (first < firstCell && cellEpochs[row + first] < since) first++;
      let last = cellsWide - 1;
      while (last > lastCell && cellEpochs[row + last] < since) last--;
      firstCell = first;
      lastCell = last;
    }
    const left = firstCell << cellShift;
    visit(left, top, Math.min((lastCell + 1) << cellShift, width) - left, end - top);
    return end;
  }
}
