// Times one contender of the bodies scene. Nothing is drawn, so all three times are the same.
import type { Samples, Trial, Verdict } from '../../protocol.ts';
import { repeatFor } from '../repeat-for.ts';
import { type Battlefield, type Melee, melee, TICKS } from './layout.ts';
import { referenceField } from './reference.ts';

export type CreateBattlefield = (layout: Melee) => Promise<Battlefield>;

const CHECKED_TICKS = 4;

export async function startBodiesTrial(createField: CreateBattlefield, count: number): Promise<Trial> {
  const layout = melee(count);
  const field = await createField(layout);
  let ticks = 0;
  const timeTick = (): number => {
    if (ticks++ % TICKS === 0) field.reset();
    const start = performance.now();
    field.tick();
    return performance.now() - start;
  };
  return {
    takeTurn(budgetMs: number): Samples {
      const times = repeatFor(budgetMs, timeTick);
      return { cpuMs: times, submitMs: times, frameMs: times };
    },
    async verify(): Promise<Verdict> {
      const [hits, due] = [field, referenceField(layout, field.isExact)].map((each) => {
        each.reset();
        return Array.from({ length: CHECKED_TICKS }, () => each.tick()).join(', ');
      });
      return { faults: hits === due ? [] : [`its ticks had ${hits} hits, against ${due} in the reference`] };
    },
  };
}
