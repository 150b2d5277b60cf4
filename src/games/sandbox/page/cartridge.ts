import { addPointer, addStick, defineCartridge } from 'bulwark-engine/runtime';
import { sandbox } from '../rules.ts';
import { hasTool, TOOLS } from '../use-tool.ts';
import { createSandboxView } from './view.ts';

/** The keys cross the box in this time, once they have been held for a moment. */
const CROSSING_TICKS = 130;
const SPEEDING_UP_TICKS = 20;
const DIG = TOOLS.indexOf('dig');

/** What the palette has picked. It outlasts a restart and a change of scene. */
export const choice = { tool: 0, size: 1 };

const within = (value: number, size: number): number => Math.max(0, Math.min(value, size - 1));

export const cartridge = defineCartridge({
  title: 'Sandbox',
  rules: sandbox,
  // The scenes differ in size, so the camera fits each to whatever room there is.
  field: { width: 512, height: 256, fill: true, pixelArt: false, lean: true },
  createView: createSandboxView,
  createControls(input, player) {
    const pointer = addPointer(input);
    const stick = addStick(input, { pad: 'left', keys: ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'] });
    const use = input.button({ keys: ['Space', 'Enter'], pad: ['action'] });
    // As shares of the box, so that it stays in its place when the scene changes.
    const aim = { x: 0.5, y: 0.25 };
    let { screenX, screenY } = pointer;
    let steeredTicks = 0;
    return () => {
      const { width, height } = player.game.world;
      const pressed = pointer.left.held || pointer.right.held;
      const moved = pointer.inside && (pointer.screenX !== screenX || pointer.screenY !== screenY);
      ({ screenX, screenY } = pointer);
      steeredTicks = stick.x || stick.y ? Math.min(steeredTicks + 1, SPEEDING_UP_TICKS) : 0;
      const stepPx = ((Math.max(width, height) / CROSSING_TICKS) * steeredTicks) / SPEEDING_UP_TICKS;
      const x = within(pressed || moved ? pointer.x : aim.x * width + stick.x * stepPx, width);
      const y = within(pressed || moved ? pointer.y : aim.y * height + stick.y * stepPx, height);
      aim.x = x / width;
      aim.y = y / height;
      const tool = pointer.right.held ? DIG : hasTool(player.game.world, TOOLS[choice.tool]) ? choice.tool : 0;
      return { x: Math.round(x), y: Math.round(y), tool, size: choice.size, use: pressed || use.held };
    };
  },
  playSound({ type }, speaker) {
    if (type === 'blasted') speaker.play({ wave: 'noise', hz: 900, toHz: 70, ms: 420, volume: 0.7 });
    if (type === 'pieceLanded') speaker.play({ wave: 'noise', hz: 220, toHz: 50, ms: 200, volume: 0.5 });
  },
});
