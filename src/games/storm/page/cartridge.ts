import { defineCartridge } from 'bulwark-engine/runtime';
import { storm } from '../rules.ts';
import { FIELD } from '../world.ts';
import { createStormView, SKY } from './view.ts';

const AIM_PX_PER_TICK = 7;

export const cartridge = defineCartridge({
  title: 'Storm',
  rules: storm,
  field: { ...FIELD, background: SKY, lean: true },
  createView: createStormView,
  createControls(input) {
    const aim: [number, number] = [FIELD.width / 2, FIELD.height / 2];
    const pointer = input.button({});
    const [left, right, up, down] = ['Left', 'Right', 'Up', 'Down'].map((way) =>
      input.button({ keys: [`Arrow${way}`] }),
    );
    input.onPointer(({ phase, x, y, event }) => {
      [aim[0], aim[1]] = [x, y];
      if (phase === 'down') pointer.press(event.pointerId);
      else if (phase !== 'move') pointer.release(event.pointerId);
    });
    return () => {
      const steering = left.held || right.held || up.held || down.held;
      if (steering) {
        aim[0] = Math.max(0, Math.min(aim[0] + (+right.held - +left.held) * AIM_PX_PER_TICK, FIELD.width - 1));
        aim[1] = Math.max(0, Math.min(aim[1] + (+down.held - +up.held) * AIM_PX_PER_TICK, FIELD.height - 1));
      }
      return pointer.held || steering ? { carve: aim } : {};
    };
  },
});
