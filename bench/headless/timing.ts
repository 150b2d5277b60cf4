/** Runs `work` `count` times, and gives the milliseconds of each. */
export function timeEach(count: number, work: () => unknown): number[] {
  const samples: number[] = [];
  for (let i = 0; i < count; i++) {
    const startMs = performance.now();
    work();
    samples.push(performance.now() - startMs);
  }
  return samples;
}
