import type { Trial } from '../trial.ts';
import type { Battlefield, Melee } from './layout.ts';
import { referenceField } from './reference.ts';

const RESET_EVERY_TICKS = 20;
const CHECKED_TICKS = 4;

export function startMelee(field: Battlefield, layout: Melee): Trial {
  let ticks = 0;
  return {
    prepare(): void {
      if (ticks++ % RESET_EVERY_TICKS === 0) field.reset();
    },
    step: () => field.tick(),
    verify(): string[] {
      const [hits, due] = [field, referenceField(layout, field.isExact)].map((each) => {
        each.reset();
        return Array.from({ length: CHECKED_TICKS }, () => each.tick()).join(', ');
      });
      return hits === due ? [] : [`its ticks had ${hits} hits, against ${due} in the reference`];
    },
  };
}
