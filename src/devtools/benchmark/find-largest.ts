const GROWTH = 2;
/** The search ends when a load that holds and one that does not are within this ratio. */
const PRECISION = 1.06;

/** The largest load from `min` to `max` that holds, searching out from `start`. 0 if none does. */
export async function findLargest(
  { min, max }: { min: number; max: number },
  start: number,
  holds: (load: number) => Promise<boolean>,
): Promise<number> {
  let held = 0;
  let failed = Number.POSITIVE_INFINITY;
  let load = Math.max(min, Math.min(start, max));
  for (;;) {
    if (await holds(load)) held = load;
    else failed = load;
    if (held === max || failed === min || failed <= Math.max(held * PRECISION, held + 1)) return held;
    if (held === 0) load = Math.max(min, Math.floor(failed / GROWTH));
    else if (failed > max) load = Math.min(max, held * GROWTH);
    else load = Math.max(held + 1, roundLoad(Math.sqrt(held * failed)));
  }
}

/** More digits would claim a precision that the search lacks. */
function roundLoad(load: number): number {
  return Math.floor(Number(load.toPrecision(3)));
}
