import type { NodeMeter } from './node-meter.ts';

const MAX_DEPTH = 12;

export interface Deepening<Choice> {
  /** At least one. Ties go to the earlier. */
  readonly choices: readonly Choice[];
  valueAt(choice: Choice, depth: number): number;
  /** No pass starts that is expected to take the count of nodes past this, given the best value so far. */
  allowance(bestValue: number): number;
}

/** Iterative deepening: the best choice of the deepest pass that finished within the meter's budget. */
export function deepen<Choice>(meter: NodeMeter, { choices, valueAt, allowance }: Deepening<Choice>): Choice {
  let best = choices[0];
  let lastCost = choices.length;
  for (let depth = 0; depth <= MAX_DEPTH && choices.length > 1; depth++) {
    const nodesBefore = meter.nodes;
    const values = choices.map((choice) => valueAt(choice, depth));
    if (meter.overrun) break;
    const bestValue = Math.max(...values);
    best = choices[values.indexOf(bestValue)];

    const cost = meter.nodes - nodesBefore;
    const expectedNextCost = cost * (cost / lastCost);
    if (meter.nodes + expectedNextCost > allowance(bestValue)) break;
    lastCost = cost;
  }
  return best;
}
