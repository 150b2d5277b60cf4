import { defineCartridge } from 'bulwark-engine/runtime';
import { artillery } from './rules.ts';
import { createView } from './view.ts';
import { FIELD } from './world.ts';

export const cartridge = defineCartridge({
  title: 'Artillery',
  rules: artillery,
  field: { ...FIELD, background: 0x1b2550 },
  createView,
  createControls(input) {
    const left = input.button({ keys: ['ArrowLeft'], pad: ['left'] });
    const right = input.button({ keys: ['ArrowRight'], pad: ['right'] });
    const up = input.button({ keys: ['ArrowUp'], pad: ['up'] });
    const down = input.button({ keys: ['ArrowDown'], pad: ['down'] });
    const fire = input.button({ keys: ['Space'], pad: ['action'] });
    return () => ({ left: left.held, right: right.held, up: up.held, down: down.held, fire: fire.held });
  },
  playSound({ type }, speaker) {
    if (type === 'fired') speaker.play({ hz: 300, toHz: 60, ms: 160 });
    if (type === 'exploded') speaker.play({ wave: 'noise', hz: 1200, toHz: 80, ms: 600, volume: 1 });
  },
  isOver: (world) => world.turn.over,
});
