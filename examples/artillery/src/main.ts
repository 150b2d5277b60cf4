import { mount } from 'bulwark-engine/runtime';
import { cartridge } from './cartridge.ts';

mount(document.getElementById('game') as HTMLElement, cartridge, { input: 'page' }).then(({ player }) => {
  Object.assign(window, { player }); // For the console: try player.game.describe().
});
