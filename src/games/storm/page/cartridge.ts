import { addPointer, defineCartridge } from 'bulwark-engine/runtime';
import { storm } from '../rules.ts';
import { FIELD } from '../world.ts';
import { createStormView, SKY } from './view.ts';

const AIM_PX_PER_TICK = 7;

const inField = (x: number, y: number): [x: number, y: number] => [
  Math.max(0, Math.min(x, FIELD.width - 1)),
  Math.max(0, Math.min(y, FIELD.height - 1)),
];

export const cartridge = defineCartridge({
  title: 'Storm',
  rules: storm,
  field: { ...FIELD, background: SKY, lean: true },
  createView: createStormView,
  createControls(input) {
    const pointer = addPointer(input);
    const [left, right, up, down] = ['Left', 'Right', 'Up', 'Down'].map((way) =>
      input.button({ keys: [`Arrow${way}`] }),
    );
    let aim = inField(FIELD.width / 2, FIELD.height / 2);
    let wasDragging = false;
    return () => {
      const isDragging = pointer.left.held;
      const from = wasDragging ? aim : undefined;
      wasDragging = isDragging;
      if (!isDragging && !(left.held || right.held || up.held || down.held)) return {};
      const [across, along] = [+right.held - +left.held, +down.held - +up.held];
      aim = isDragging
        ? inField(pointer.x, pointer.y)
        : inField(aim[0] + across * AIM_PX_PER_TICK, aim[1] + along * AIM_PX_PER_TICK);
      return { carve: aim, from };
    };
  },
});
