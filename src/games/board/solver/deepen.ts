import type { NodeMeter } from './node-meter.ts';

const MAX_DEPTH = 12;

export interface Deepening<Choice> {
  /** At least one. Ties go to the earlier. */
  readonly choices: readonly Choice[];
  valueAt(choice: Choice, depth: number): number;
  /** No pass starts that is expected to take the count of nodes past this, given the best value so far. */
  allowance(bestValue: number, depth: number): number;
  /** A choice this far behind the best after a pass is left out of the deeper ones. */
  hopelessGap(depth: number): number;
}

/** Iterative deepening: the best choice of the deepest pass that finished within the meter's budget. */
export function deepen<Choice>(meter: NodeMeter, search: Deepening<Choice>): Choice {
  let { choices } = search;
  let best = choices[0];
  let lastCostPerChoice = 1;
  for (let depth = 0; depth <= MAX_DEPTH && choices.length > 1; depth++) {
    const nodesBefore = meter.nodes;
    const values = choices.map((choice) => search.valueAt(choice, depth));
    if (meter.overrun) break;
    const bestValue = Math.max(...values);
    best = choices[values.indexOf(bestValue)];

    const costPerChoice = (meter.nodes - nodesBefore) / choices.length;
    const growth = costPerChoice / lastCostPerChoice;
    lastCostPerChoice = costPerChoice;
    choices = choices.filter((_, index) => bestValue - values[index] < search.hopelessGap(depth));
    const expectedNodes = meter.nodes + costPerChoice * growth * choices.length;
    if (expectedNodes > search.allowance(bestValue, depth)) break;
  }
  return best;
}
