import type { Scene } from 'bulwark-engine/devtools';
import { invadersBot } from '../bot.ts';
import { createCabinet } from './cabinet.ts';
import { createCartridge } from './cartridge.ts';

export const scenes: Scene[] = [
  {
    id: 'invaders',
    name: 'Invaders',
    cartridge: createCartridge(createCabinet()),
    options: { seed: 1 },
    pilot: invadersBot,
  },
];
