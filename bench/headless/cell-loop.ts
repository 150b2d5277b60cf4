// The usual falling-sand loop, written to be quick: one byte a cell, walls all round in place of bounds checks, rows from
// the bottom so that no cell needs a "moved" flag, and one random number a row. It does less than a terrain does: water
// takes one step sideways, nothing sleeps, nothing is recorded, and matter slips through diagonal walls.

/** By weight, so that one comparison says whether a cell gives way. */
const CODES: Record<string, number> = { water: 1, sand: 2, rock: 3 };
const { water: WATER, rock: ROCK } = CODES;

export class CellLoop {
  private readonly cells: Uint8Array;
  private readonly width: number;
  private readonly height: number;
  private random = 1;

  constructor(width: number, height: number, materialAt: (x: number, y: number) => string | null) {
    this.width = width;
    this.height = height;
    this.cells = new Uint8Array((width + 2) * (height + 1)).fill(ROCK);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) this.cells[y * (width + 2) + x + 1] = CODES[materialAt(x, y) ?? ''] ?? 0;
    }
  }

  step(): void {
    for (let y = this.height - 1; y >= 0; y--) {
      this.random = (Math.imul(this.random, 1_664_525) + 1_013_904_223) | 0;
      stepRow(this.cells, y * (this.width + 2) + 1, this.width, this.random < 0 ? -1 : 1);
    }
  }
}

/** It goes against `side`, the way that cells try first, so that water is not carried along the row. */
function stepRow(cells: Uint8Array, first: number, width: number, side: number): void {
  const stride = width + 2;
  for (let i = 0, at = side > 0 ? first + width - 1 : first; i < width; i++, at -= side) {
    const cell = cells[at];
    if (cell === 0 || cell === ROCK) continue;
    let to = at + stride;
    if (cells[to] >= cell) {
      if (cells[to + side] < cell) to += side;
      else if (cells[to - side] < cell) to -= side;
      else if (cell === WATER && cells[at + side] === 0) to = at + side;
      else continue;
    }
    cells[at] = cells[to];
    cells[to] = cell;
  }
}
