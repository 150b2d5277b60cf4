/** Runs `work` `count` times, and adds the milliseconds of each to `samples`. */
export function timeEach(count: number, work: () => unknown, samples: number[] = []): number[] {
  for (let i = 0; i < count; i++) {
    const startMs = performance.now();
    work();
    samples.push(performance.now() - startMs);
  }
  return samples;
}

/** The times of each work. They take turns, so that a busy spell slows them all. */
export function timeInTurns(
  works: (() => unknown)[],
  { warmUp, rounds, each }: { warmUp: number; rounds: number; each: number },
): number[][] {
  for (const work of works) timeEach(warmUp, work);
  const samples = works.map((): number[] => []);
  for (let round = 0; round < rounds; round++)
    for (const [i, work] of works.entries()) timeEach(each, work, samples[i]);
  return samples;
}
