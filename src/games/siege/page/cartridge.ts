import { defineCartridge } from 'bulwark-engine/runtime';
import { SKY_TOP } from '../../../../assets/siege/palette.ts';
import { siege } from '../rules.ts';
import { ENDING_TICKS } from '../tuning.ts';
import { loadArt } from './art.ts';
import { addCameraControls } from './camera-controls.ts';
import { addCursorControls } from './cursor-controls.ts';
import { followDevice } from './follow-device.ts';
import { frameOf } from './framing.ts';
import { emptyHand } from './hand.ts';
import { Orders, type SiegePlayer } from './orders.ts';
import { addPointerControls } from './pointer-controls.ts';
import { createSounds } from './sounds.ts';
import { createSiegeView } from './view.ts';

const hand = emptyHand();
const ordersByPlayer = new WeakMap<SiegePlayer, Orders>();

/** For the page's own buttons. */
export function ordersOf(player: SiegePlayer): Orders {
  return ordersByPlayer.get(player) as Orders;
}

export const cartridge = defineCartridge({
  title: 'Siege',
  rules: siege,
  field: { width: 640, height: 360, fill: true, pixelArt: false, lean: true, background: SKY_TOP },
  loadAssets: loadArt,
  createView: (world, display) => createSiegeView(world, display, hand, () => frameOf(display)),
  createControls(input, player) {
    Object.assign(hand, emptyHand(), { device: matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse' });
    followDevice(input, hand);
    const orders = new Orders(player, hand);
    ordersByPlayer.set(player, orders);
    const updates = [
      addPointerControls(input, player, orders),
      addCursorControls(input, player, orders),
      addCameraControls(input, player, hand),
    ];
    return () => {
      for (const update of updates) update();
      return orders.take();
    };
  },
  playSound: createSounds(),
  isOver: ({ play }) => play.endedTicks === ENDING_TICKS,
});
