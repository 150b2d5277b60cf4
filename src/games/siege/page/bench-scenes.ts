import { defineScene, type Scene } from 'bulwark-engine/devtools';
import { HEAVIEST_OPTIONS, HEAVIEST_TICKS, heaviestPilot } from '../heaviest-wave.ts';
import { cartridge } from './cartridge.ts';
import { emptyHand } from './hand.ts';
import { createSiegeView } from './view.ts';

/** A canvas of one size on every device, however large it is shown. */
const FRAME = { width: 1280, height: 720, canvasPxPerUnit: 1, cssPxPerUnit: 1 };

export const scenes: Scene[] = [
  defineScene({
    id: 'siege',
    name: 'Siege, heaviest wave',
    cartridge: {
      ...cartridge,
      field: { ...cartridge.field, width: FRAME.width, height: FRAME.height, fill: false, pixelArt: true },
      createView: (world, display) => createSiegeView(world, display, emptyHand(), () => FRAME),
      isOver: ({ tick }) => tick >= HEAVIEST_TICKS.last,
    },
    options: HEAVIEST_OPTIONS,
    firstTick: HEAVIEST_TICKS.first,
    pilot: heaviestPilot,
  }),
];
