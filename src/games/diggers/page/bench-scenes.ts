import { defineScene, type Scene } from 'bulwark-engine/devtools';
import { HEAVIEST_OPTIONS, HEAVIEST_TICKS } from '../heaviest.ts';
import { cartridge } from './cartridge.ts';

export const scenes: Scene[] = [
  defineScene({
    id: 'diggers',
    name: 'Diggers, eight bots',
    cartridge: {
      ...cartridge,
      field: { ...cartridge.field, width: 1280, height: 720, fill: false },
      isOver: ({ tick }) => tick >= HEAVIEST_TICKS.last,
    },
    options: { ...HEAVIEST_OPTIONS, theme: 'grotto' },
    firstTick: HEAVIEST_TICKS.first,
    pilot: () => [],
  }),
];
