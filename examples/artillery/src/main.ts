import { defineCartridge, mount } from 'bulwark-engine/runtime';
import { artillery, BUTTONS } from './rules.ts';
import { createView } from './view.ts';
import { FIELD } from './world.ts';

const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown', fire: 'Space' };

const cartridge = defineCartridge({
  title: 'Artillery',
  rules: artillery,
  field: { ...FIELD, background: 0x1b2550 },
  createView,
  createControls(input) {
    const buttons = BUTTONS.map((name) =>
      input.button({ keys: [KEYS[name]], pad: [name === 'fire' ? 'action' : name] }),
    );
    return () => Object.fromEntries(BUTTONS.map((name, i) => [name, buttons[i].held]));
  },
  playSound({ type }, speaker) {
    if (type === 'fired') speaker.play({ hz: 300, toHz: 60, ms: 160 });
    if (type === 'exploded') speaker.play({ wave: 'noise', hz: 1200, toHz: 80, ms: 600, volume: 1 });
  },
  isOver: (world) => world.turn.over,
});

mount(document.getElementById('game') as HTMLElement, cartridge, { input: 'page' }).then(({ player }) => {
  Object.assign(window, { player }); // For the console: try player.game.describe().
});
