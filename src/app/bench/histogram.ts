const MOST_BINS = 40;
const LEAST_WIDTH_MS = 0.25;

/** Bins of a round width, from zero up to the longest sample or `leastRangeMs`. */
export function binSamples(samplesMs: readonly number[], leastRangeMs: number): { widthMs: number; counts: number[] } {
  const rangeMs = samplesMs.reduce((longest, ms) => Math.max(longest, ms), leastRangeMs);
  const widthMs = Math.max(LEAST_WIDTH_MS, 2 ** Math.ceil(Math.log2(rangeMs / MOST_BINS)));
  const counts = new Array<number>(Math.floor(rangeMs / widthMs) + 1).fill(0);
  for (const ms of samplesMs) counts[Math.floor(ms / widthMs)]++;
  return { widthMs, counts };
}
