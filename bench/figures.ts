// How a benchmark states its results: printed, and also sent to `npm run bench:report` when that started it.

/** The status of a run in which some contenders failed, and whose figures for the others are sound. */
export const SOME_FAILED = 4;

export interface Figure {
  /** It must make sense on its own, since the docs quote it. */
  what: string;
  figure: string;
}

export interface Table {
  name: string;
  head: string[];
  rows: string[][];
}

export type Finding = Figure | Table | { browser: string };

export function record(finding: Finding): void {
  process.send?.(finding);
}

/** Prints one line of a benchmark. With a target, it also prints whether that was met. */
export function printFigure(what: string, figure: string, target?: { text: string; met: boolean }): void {
  console.log(`${what}: ${figure}${target ? ` (${target.met ? 'met' : 'MISSED'}: ${target.text})` : ''}`);
  record({ what, figure });
}
