/** Takes samples until the time is up, and at least one. */
export function repeatFor<Sample>(budgetMs: number, takeSample: () => Sample): Sample[] {
  const deadline = performance.now() + budgetMs;
  const samples = [takeSample()];
  while (performance.now() < deadline) samples.push(takeSample());
  return samples;
}
