const MAX_SEED = 0xffff_ffff;

/** The first and the last seed that a `--seeds` flag names. */
export function parseSeeds(text: string): [number, number] {
  const match = /^(\d+)(?:-(\d+))?$/.exec(text);
  const [first, last] = [Number(match?.[1]), Number(match?.[2] ?? match?.[1])];
  if (first <= last && last <= MAX_SEED) return [first, last];
  throw new RangeError(`--seeds must be one seed or a rising range such as 1-50, within 0-${MAX_SEED}, not "${text}".`);
}
