// One tick of the game. Change a number and save: what you have played so far is played again under your change.
import { defineInput, defineRules, dropLoosePieces, flowTerrain, inOrder } from 'bulwark-engine';
import { layOutLevel, POND } from './level.ts';
import { createGarden, type Garden, HEIGHT, PLAYERS, WIDTH } from './world.ts';

export const SPADE_RADIUS_PX = 5;
export const CLOUD_Y = 44;
const RAIN_DROPS_PER_TICK = 2;
const TICKS_PER_FLOWER = 3 * 60;
/** How long a finished level is left to be admired. */
const REST_TICKS = 100;

// `here` is true while someone has that seat. Played alone, it is true for the first.
export const pad = defineInput({
  players: PLAYERS,
  fields: { here: 'seated', x: [0, WIDTH], y: [0, HEIGHT], dig: 'button' },
});

export const isOver = ({ round }: Garden): boolean => round.ticksLeft <= 0;
export const isInBloom = ({ seeds }: Garden): boolean => seeds.thirst.every((thirst) => thirst === 0);

function dig(garden: Garden): void {
  const { terrain, spades, round, events } = garden;
  for (const [seat, spade] of spades.entries()) {
    const { x, y, dig } = pad.read(garden, seat);
    if (dig) {
      const color = terrain.colorAt(x, y);
      // A line from where the spade last was, so that a fast stroke leaves no gaps.
      const from = spade.isDown ? spade : { x, y };
      const removed = terrain.fillLine(from.x, from.y, x, y, SPADE_RADIUS_PX, { dig: 1 });
      if (removed > 0) events.emit('dug', x, y, color ?? 0x9a6240);
      Object.assign(spade, { x, y });
      round.hasBegun = true;
    }
    spade.isDown = dig;
  }
}

/** The cloud rains only while the pond is low. */
function rain({ terrain, random }: Garden): void {
  if (terrain.materialAt(POND.x, POND.y + 4) === 'water') return;
  for (let drop = 0; drop < RAIN_DROPS_PER_TICK; drop++) {
    terrain.fillRect(POND.x - 26 + random.below(53), CLOUD_Y, 1, 1, { material: 'water', onlyEmpty: true });
  }
}

function drink({ terrain, seeds, round, events, tick }: Garden): void {
  for (let i = 0; i < seeds.count; i++) {
    // From its foot to its leaves, so that a little sand does not smother it.
    for (let y = seeds.y[i]; y > seeds.y[i] - 12; y -= 3) {
      if (seeds.thirst[i] === 0 || terrain.materialAt(seeds.x[i], y) !== 'water') continue;
      terrain.fillRect(seeds.x[i], y, 1, 1, null);
      if (--seeds.thirst[i] > 0) continue;
      seeds.bloomTick[i] = tick;
      round.score++;
      round.ticksLeft += TICKS_PER_FLOWER;
      events.emit('bloomed', seeds.x[i], seeds.y[i], i);
    }
  }
}

function keepTime(garden: Garden): void {
  const { round, seeds, tick } = garden;
  if (!isInBloom(garden)) {
    if (round.hasBegun && !isOver(garden)) round.ticksLeft--;
  } else if (tick >= Math.max(...seeds.bloomTick) + REST_TICKS) {
    round.level++;
    layOutLevel(garden);
  }
}

export const rules = defineRules({
  // Saves and replays carry this. Keep it once you have players, and give no two games the same one.
  id: 'wellspring',
  // Once players have replays, raise this whenever the same inputs would lead to another game.
  version: 1,
  input: pad,
  createWorld(options) {
    const garden = createGarden(options);
    layOutLevel(garden);
    return garden;
  },
  systems: inOrder<Garden>({ dig, rain, flowTerrain, dropLoosePieces, drink, keepTime }),
  describe: ({ round, terrain }) => ({ ...round, ground: terrain.count('earth') + terrain.count('clay') }),
});
