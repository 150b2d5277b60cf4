// All that the game remembers. Whatever is defined here is rewound, saved and replayed for you.
import { addTerrain, createWorld, definePool, defineState, extendWorld } from 'bulwark-engine';

export const [WIDTH, HEIGHT] = [960, 300];
export const PLAYERS = 4;
export const START_TICKS = 45 * 60;

const MATERIALS = {
  rock: { color: 0x62607e, hardness: Number.POSITIVE_INFINITY },
  grass: { color: 0x5fbf4a },
  earth: { color: 0x9a6240 },
  clay: { color: 0x7c4638 },
  wood: { color: 0x54342e },
  leaves: { color: 0x2f8f5b },
  sand: { color: 0xeac57c, flow: 'powder' },
  water: { color: 0x2b9df4, flow: 'liquid' },
} as const;

export function createGarden({ seed }: { seed: number }) {
  const world = createWorld({ seed, width: WIDTH, height: HEIGHT, rows: 8 });
  return extendWorld(world, {
    terrain: addTerrain(world, { materials: MATERIALS }),
    // `thirst` is the pixels of water that a seed still needs. At 0 it is a flower.
    seeds: definePool(world, 'seeds', { capacity: 8, fields: { thirst: Uint16Array, bloomTick: Int32Array } }),
    // Each level has a generator of its own, so that a change to the rain does not move the rocks of the next.
    firstLevelSeed: world.random.below(1e9),
    spades: Array.from({ length: PLAYERS }, (_, seat) =>
      defineState(world, `spade${seat}`, { x: WIDTH / 2, y: 100, isDown: false }),
    ),
    round: defineState(world, 'round', { level: 0, score: 0, ticksLeft: START_TICKS, hasBegun: false }),
  });
}

export type Garden = ReturnType<typeof createGarden>;
