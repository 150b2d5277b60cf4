// Engines and processors store NaN with different bits, and a hash reads bits.
import { type Part, wordsInUse } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';

/** The first NaN in the state. `place` is the part's name, with an index if it has more than one number. */
export function findNaN({ registry }: World): { part: string; place: string } | undefined {
  for (const part of registry.parts) {
    const { name, floats } = part;
    if (!floats) continue;
    part.beforeRead?.();
    const ranges = wordsInUse(part);
    const shift = floats.BYTES_PER_ELEMENT >> 3;
    for (let i = 0; i < ranges.length; i += 2) {
      for (let row = ranges[i] >> shift, end = ranges[i + 1] >> shift; row < end; row++) {
        if (Number.isNaN(floats[row])) return { part: name, place: floats.length > 1 ? `${name}[${row}]` : name };
      }
    }
  }
  return undefined;
}

/** What `findNaN` has to read. */
export function countFloatWords({ registry }: World): number {
  const wordsOf = (part: Part): number => wordsInUse(part).reduce((sum, edge, i) => sum + (i % 2 ? edge : -edge), 0);
  return registry.parts.reduce((sum, part) => sum + (part.floats ? wordsOf(part) : 0), 0);
}
