// Times one contender of the shields scene. Nothing is drawn, so all three times are the same.
import type { Samples, Trial, Verdict } from '../../protocol.ts';
import { repeatFor } from '../repeat-for.ts';
import {
  barrage,
  type CreateRange,
  type FiringRange,
  fastVolley,
  type Layout,
  SHIELD_LEFTS_PX,
  SHIELD_WIDTH_PX,
} from './layout.ts';
import { referenceRange } from './reference.ts';

export async function startShieldTrial(createRange: CreateRange, count: number): Promise<Trial> {
  const layout = barrage(count);
  const range = await createRange(layout);
  return {
    takeTurn(budgetMs: number): Samples {
      const times = repeatFor(budgetMs, () => play(range, layout).tickMs);
      return { cpuMs: times, submitMs: times, frameMs: times };
    },
    async verify(): Promise<Verdict> {
      const faults = compareWithReference(range, layout);
      const volley = fastVolley();
      const fastBullets = volley.bullets.length;
      const { hits } = play(await createRange(volley), volley);
      return { faults, tunnelling: { fastBullets, tunnelled: fastBullets - hits } };
    },
  };
}

/** One tick can be too short for the page's clock, so a sample is the mean tick of a whole play. */
function play(range: FiringRange, { ticks }: Layout): { hits: number; tickMs: number } {
  range.reset();
  let hits = 0;
  const start = performance.now();
  for (let tick = 0; tick < ticks; tick++) hits += range.tick();
  return { hits, tickMs: (performance.now() - start) / ticks };
}

function compareWithReference(range: FiringRange, layout: Layout): string[] {
  const reference = referenceRange(layout);
  const [hits, dueHits] = [play(range, layout).hits, play(reference, layout).hits];
  let wrong = 0;
  for (const shield of SHIELD_LEFTS_PX.keys()) {
    for (let y = 0; y < layout.shieldHeight; y++) {
      for (let x = 0; x < SHIELD_WIDTH_PX; x++)
        if (range.isSolid(shield, x, y) !== reference.isSolid(shield, x, y)) wrong++;
    }
  }
  const faults: string[] = [];
  if (hits !== dueHits) faults.push(`${hits} bullets hit, against ${dueHits} in the reference`);
  if (wrong > 0) faults.push(`${wrong} pixels of the shields differ from the reference`);
  return faults;
}
