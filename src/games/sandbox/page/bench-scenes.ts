import { defineScene, type Scene } from 'bulwark-engine/devtools';
import { cartridge } from './cartridge.ts';

export const scenes: Scene[] = [
  defineScene({
    id: 'avalanche',
    name: 'Avalanche',
    cartridge,
    options: { seed: 1, scene: 'avalanche' },
    pilot: () => ({}),
  }),
];
