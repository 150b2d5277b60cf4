import { type Cells, createCells } from './piece-store.ts';

/** The indexes of each clump of cells that hang together, the largest first. Cells that meet at a corner do. */
export function findClumps({ width, height, codes }: Cells): number[][] {
  const isSeen = new Uint8Array(codes.length);
  const clumps: number[][] = [];
  for (let first = 0; first < codes.length; first++) {
    if (codes[first] === 0 || isSeen[first]) continue;
    const clump = [first];
    isSeen[first] = 1;
    for (let next = 0; next < clump.length; next++) {
      const x = clump[next] % width;
      const y = (clump[next] - x) / width;
      for (let row = Math.max(y - 1, 0); row <= y + 1 && row < height; row++) {
        for (
          let at = row * width + Math.max(x - 1, 0), last = row * width + Math.min(x + 1, width - 1);
          at <= last;
          at++
        ) {
          if (codes[at] === 0 || isSeen[at]) continue;
          isSeen[at] = 1;
          clump.push(at);
        }
      }
    }
    clumps.push(clump);
  }
  return clumps.sort((a, b) => b.length - a.length);
}

/** A copy of a clump in the smallest box that holds it, and where that box lies. */
export function copyClump(
  { width, codes, paints }: Cells,
  clump: readonly number[],
): { cells: Cells; x: number; y: number } {
  let [left, top, right, bottom] = [width, codes.length, 0, 0];
  for (const at of clump) {
    left = Math.min(left, at % width);
    right = Math.max(right, at % width);
    top = Math.min(top, Math.floor(at / width));
    bottom = Math.max(bottom, Math.floor(at / width));
  }
  const cells = createCells(right - left + 1, bottom - top + 1);
  for (const at of clump) {
    const to = (Math.floor(at / width) - top) * cells.width + (at % width) - left;
    cells.codes[to] = codes[at];
    cells.paints[to] = paints[at];
  }
  return { cells, x: left, y: top };
}
