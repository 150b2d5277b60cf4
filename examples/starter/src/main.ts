// Joins the rules and the view to controls and sound, and puts the game in the page.
import {
  addPointer,
  addStick,
  defineCartridge,
  hotRules,
  type Input,
  mount,
  type Player,
} from 'bulwark-engine/runtime';
import { SKY_COLORS } from './art.ts';
import { BED_PX } from './level.ts';
import { isOver, pad, rules } from './rules.ts';
import { createView } from './view.ts';
import { type Garden, HEIGHT } from './world.ts';

// Under `npm run dev`, each save runs this file again, and `hot` carries the game over.
import.meta.hot?.accept();
const hot = import.meta.hot && hotRules(import.meta);

// The Invite button uses the dev server's relay. For a published game, name one: VITE_RELAY=wss://… npm run build
const online = { relay: import.meta.env.VITE_RELAY };

const KEY_SPEED_PX = 2;
const BLOOM_NOTES_HZ = [523, 659, 784, 1047];

/** A finger or the mouse digs where it is held. The arrow keys or a gamepad dig as they steer. */
function createControls(input: Input, player: Player<Garden>) {
  const pointer = addPointer(input);
  const stick = addStick(input, { pad: 'left', keys: ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'] });
  return () => {
    const { x, y } = pointer.left.held ? pointer : player.game.world.spades[player.seat ?? 0];
    const steers = stick.x !== 0 || stick.y !== 0;
    // `fit` rounds the numbers, and keeps them inside the ranges of the input.
    return pad.fit({ x: x + KEY_SPEED_PX * stick.x, y: y + KEY_SPEED_PX * stick.y, dig: pointer.left.held || steers });
  };
}

const cartridge = defineCartridge({
  title: 'Wellspring',
  rules,
  // The least that is shown. With `fill`, a wider or taller screen shows more.
  field: { width: BED_PX + 16, height: HEIGHT, fill: true, pixelArt: false, background: SKY_COLORS[0] },
  createView,
  createControls,
  playSound({ type, tick }, speaker) {
    if (type === 'dug' && tick % 4 === 0) speaker.play({ wave: 'noise', hz: 500, toHz: 200, ms: 60, volume: 0.3 });
    if (type === 'pieceLanded') speaker.play({ wave: 'noise', hz: 220, toHz: 50, ms: 200 });
    if (type !== 'bloomed') return;
    for (const [i, hz] of BLOOM_NOTES_HZ.entries()) speaker.play({ wave: 'triangle', hz, ms: 260, delayMs: 70 * i });
  },
  isOver,
});

mount(document.getElementById('game') as HTMLElement, cartridge, { input: 'page', online, hot }).then(
  ({ player, restart }) => {
    const playAgain = (): unknown => player.mode === 'play' && isOver(player.game.world) && restart();
    player.input.onPointer(({ phase }) => phase === 'down' && playAgain());
    player.input.button({ keys: ['Enter'], pad: ['action'], onPress: playAgain });
    Object.assign(window, { player }); // For the console: try player.game.describe().
  },
);
