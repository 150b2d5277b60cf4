import { type Cells, createCells } from './piece-store.ts';

/** The indexes of each clump of cells that hang together, the largest first. Cells that meet at a corner do. */
export function findClumps({ width, height, codes }: Cells): Int32Array[] {
  // The runs of each row, and for each the first run that it is known to be joined to.
  const [starts, ends, roots]: number[][] = [[], [], []];
  const rootOf = (run: number): number => {
    let root = run;
    for (; roots[root] !== root; root = roots[root]) roots[root] = roots[roots[root]];
    return root;
  };
  for (let y = 0, above = 0; y < height; y++) {
    const first = starts.length;
    for (let at = y * width, last = at + width; at < last; at++) {
      if (codes[at] === 0) continue;
      const run = starts.push(at) - 1;
      while (at < last && codes[at] !== 0) at++;
      ends.push(at);
      roots.push(run);
      while (above < first && ends[above] + width < starts[run]) above++;
      for (let other = above; other < first && starts[other] + width <= at; other++) {
        const [a, b] = [rootOf(run), rootOf(other)];
        roots[Math.max(a, b)] = Math.min(a, b);
      }
    }
    above = first;
  }
  const sizes = new Int32Array(roots.length);
  for (let run = 0; run < roots.length; run++) sizes[rootOf(run)] += ends[run] - starts[run];
  const clumps = new Map<number, Int32Array>();
  for (let run = 0; run < roots.length; run++) {
    const root = rootOf(run);
    const clump = clumps.get(root) ?? new Int32Array(sizes[root]);
    clumps.set(root, clump);
    for (let at = starts[run], to = clump.length - sizes[root]; at < ends[run]; at++) clump[to++] = at;
    sizes[root] -= ends[run] - starts[run];
  }
  return [...clumps.values()].sort((a, b) => b.length - a.length);
}

/** A copy of a clump in the smallest box that holds it, and where that box lies. */
export function copyClump({ width, codes, paints }: Cells, clump: Int32Array): { cells: Cells; x: number; y: number } {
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
