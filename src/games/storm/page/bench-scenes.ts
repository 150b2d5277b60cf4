import { defineScene, type Ramp, type Scene } from 'bulwark-engine/devtools';
import { MAX_BULLETS } from '../rules.ts';
import { FIELD } from '../world.ts';
import { cartridge } from './cartridge.ts';

const FRAMES_PER_CARVE = 10;
const LEAST_RAMP_BULLETS = 100;

function stormOf(bullets: number, label = String(bullets)): Scene {
  return defineScene({
    id: `storm-${label.toLowerCase()}`,
    name: `Storm ${label}`,
    cartridge,
    options: { seed: 1, bullets },
    pilot: (_, random, frame) =>
      frame % FRAMES_PER_CARVE === 0 ? { carve: [random.below(FIELD.width), random.below(FIELD.height)] as const } : {},
  });
}

export const scenes: Scene[] = [stormOf(1000, '1k'), stormOf(10_000, '10k'), stormOf(100_000, '100k')];
export const optionalScenes: Scene[] = [stormOf(1_000_000, '1M'), stormOf(MAX_BULLETS, '4M')];
export const ramps: Ramp[] = [
  {
    id: 'storm-ramp',
    name: 'Largest Storm',
    unit: 'projectiles',
    min: LEAST_RAMP_BULLETS,
    max: MAX_BULLETS,
    sceneAt: stormOf,
  },
];
