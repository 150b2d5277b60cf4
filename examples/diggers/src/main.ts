import * as runtime from 'bulwark-engine/runtime';
import { diggers, winnerOf } from './rules.ts';
import { createView, loadArt } from './view.ts';
import { type Cave, middleOf } from './world.ts';

const ARROWS = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'] as const;
const MOVE_KEYS = [['KeyW', 'KeyA', 'KeyS', 'KeyD'], ARROWS] as const;
const AIM_KEYS = [undefined, ['KeyI', 'KeyJ', 'KeyK', 'KeyL']] as const;
const GRENADE_KEYS = [['KeyQ'], ['KeyO']];
const SOUNDS: Record<string, runtime.Sound> = {
  fired: { hz: 700, toHz: 160, ms: 70, volume: 0.3 },
  thrown: { hz: 180, toHz: 420, ms: 120 },
  hurt: { hz: 240, toHz: 130, ms: 90 },
  died: { hz: 500, toHz: 40, ms: 700 },
  exploded: { wave: 'noise', hz: 1000, toHz: 70, ms: 550, volume: 1 },
  pieceLanded: { wave: 'noise', hz: 220, toHz: 50, ms: 200 },
};

/** A stick aims, and fires when it is pushed all the way. The first player also has the mouse, and the touch screen. */
function controlsOf(input: runtime.Input, player: number) {
  const move = runtime.addStick(input, { pad: 'left', player, keys: MOVE_KEYS[player] });
  const stick = runtime.addStick(input, { pad: 'right', player, keys: AIM_KEYS[player] });
  const grenade = input.button({ keys: GRENADE_KEYS[player], pad: ['rightTrigger', 'rightBumper'], player });
  const mouse = player === 0 ? runtime.addPointer(input) : undefined;
  if (mouse) runtime.addTouchStick(input, move, { side: 'left' });
  if (mouse) runtime.addTouchButtons(input, [['Throw', grenade]], { side: 'right' });
  let aim = player === 0 ? 0 : 180;
  return (world: Cave) => {
    const [x, y] = middleOf(world, world.diggers[player]);
    const push = Math.hypot(stick.x, stick.y);
    const [dx, dy] = push ? [stick.x, stick.y] : mouse?.inside ? [mouse.x - x, mouse.y - y] : [move.x, move.y];
    if (dx || dy) aim = Math.round((Math.atan2(dy, dx) * 180) / Math.PI);
    const weapons = { fire: push > 0.9 || mouse?.left.held, grenade: grenade.held || mouse?.right.held };
    return { walk: Math.round(move.x), jump: move.y < -0.5, dig: move.y > 0.5, aim, ...weapons };
  };
}

loadArt().then(async (sheet) => {
  const cartridge = runtime.defineCartridge({
    title: 'Diggers',
    rules: diggers,
    field: { width: 400, height: 200, fill: true, pixelArt: false, background: 0x1f2750 },
    createView: (world) => createView(world, sheet),
    createControls(input, player) {
      const controls = [0, 1].map((seat) => controlsOf(input, seat));
      return () => controls.map((read) => read(player.game.world));
    },
    playSound: ({ type }, speaker) => SOUNDS[type] && speaker.play(SOUNDS[type]),
    isOver: (world) => winnerOf(world) >= 0,
  });
  const element = document.getElementById('game') as HTMLElement;
  const { player } = await runtime.mount(element, cartridge, { input: 'page', save: true });
  Object.assign(window, { player }); // For the console: try player.game.describe().
});
