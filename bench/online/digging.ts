// A game for eight on 2048x1024 of generated ground. Each flies about, and blasts the ground at their pointer.
import {
  addTerrain,
  createWorld,
  defineArray,
  defineInput,
  defineRules,
  dropLoosePieces,
  extendWorld,
  flowTerrain,
  generateTerrain,
  type Random,
} from 'bulwark-engine';
import { MATERIALS } from '../headless/terrain.ts';

const [WIDTH, HEIGHT] = [2048, 1024];
const SPEED_PIXELS = 3;
const BLAST_RADIUS = 24;
const AIM_REACH = 500;

export const pad = defineInput({
  players: 8,
  fields: {
    here: 'seated',
    fire: 'press',
    run: [-1, 1],
    climb: [-1, 1],
    aimX: [-AIM_REACH, AIM_REACH],
    aimY: [-AIM_REACH, AIM_REACH],
  },
});

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

function createLevel({ seed }: { seed: number }) {
  const world = createWorld({ seed, width: WIDTH, height: HEIGHT });
  const terrain = addTerrain(world, { materials: MATERIALS });
  generateTerrain(terrain, { seed, ground: 'earth', bedrock: 'rock', pockets: ['sand', 'water'] });
  const [x, y] = ['x', 'y'].map((name) => defineArray(world, name, Int32Array, pad.players));
  for (let seat = 0; seat < pad.players; seat++)
    [x[seat], y[seat]] = [((seat + 0.5) * WIDTH) / pad.players, HEIGHT / 2];
  return extendWorld(world, { terrain, x, y });
}

function flyAndBlast(world: ReturnType<typeof createLevel>): void {
  const { terrain, x, y } = world;
  for (let seat = 0; seat < pad.players; seat++) {
    const { fire, run, climb, aimX, aimY } = pad.read(world, seat);
    x[seat] = clamp(x[seat] + SPEED_PIXELS * run, 0, WIDTH - 1);
    y[seat] = clamp(y[seat] + SPEED_PIXELS * climb, 0, HEIGHT - 1);
    if (!fire) continue;
    terrain.blast(x[seat] + aimX, y[seat] + aimY, BLAST_RADIUS, 2, { scorch: 3 });
    world.events.emit('fired', seat);
  }
}

export const digging = defineRules({
  id: 'digging',
  version: 1,
  input: pad,
  createWorld: createLevel,
  systems: [flyAndBlast, flowTerrain, dropLoosePieces],
});

/** Hands that never rest: the aim moves in every tick, a key changes four times a second, and they fire twice a second. */
export function restlessHands(random: Random) {
  const input = { fire: false, run: 0, climb: 0, aimX: 0, aimY: 0 };
  const sweep = { aimX: 9, aimY: 7 };
  return () => {
    if (random.below(10) === 0) input[random.below(2) ? 'run' : 'climb'] = random.below(3) - 1;
    for (const axis of ['aimX', 'aimY'] as const) {
      if (random.below(30) === 0) sweep[axis] = (random.below(2) ? 1 : -1) * (1 + random.below(20));
      if (Math.abs(input[axis] + sweep[axis]) >= AIM_REACH) sweep[axis] *= -1;
      // A steady sweep would deflate better than a hand's does.
      input[axis] = clamp(input[axis] + sweep[axis] + random.below(3) - 1, -AIM_REACH, AIM_REACH);
    }
    input.fire = random.below(30) === 0;
    return input;
  };
}
