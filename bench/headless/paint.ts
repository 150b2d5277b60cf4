// A painted level of 4096x2048: laying it, changing it for another, and what it adds to snapshots and saves.
import { addTerrain, createWorld, extendWorld, type RgbaImage, type Terrain } from 'bulwark-engine';
import type { Run } from '../run.ts';
import { startIdleGame } from './games.ts';

const [WIDTH, HEIGHT] = [4096, 2048];
const MATERIALS = {
  rock: { color: 0x555566, hardness: Number.POSITIVE_INFINITY },
  earth: { color: 0x8a5a2b },
  water: { color: 0x3070e0, flow: 'liquid' },
} as const;
const RULE = { rock: 0x555566, earth: 0x8a5a2b, water: 0x3070e0 };
const LEVEL = `a painted level of ${WIDTH}x${HEIGHT}`;

/** Grainy hills of earth over rock, in about 100,000 colours, with a sea between them. */
function paintLevel(phase: number): RgbaImage {
  const data = new Uint8Array(4 * WIDTH * HEIGHT);
  for (let x = 0; x < WIDTH; x++) {
    const surface = Math.round(HEIGHT * (0.4 + 0.15 * Math.sin(x / 300 + phase)));
    for (let y = Math.min(surface, HEIGHT / 2); y < HEIGHT; y++) {
      const color = y < surface ? RULE.water : y < surface + 700 ? RULE.earth : RULE.rock;
      const grain = Math.imul((x + phase) ^ Math.imul(y, 0x2c1b3c6d), 0x9e3779b1);
      const at = 4 * (y * WIDTH + x);
      for (let i = 0; i < 3; i++) {
        const shade = y < surface ? 0 : ((grain >>> (8 * i + 8)) & 31) + 6 * Math.sin(x / (40 + 9 * i)) - 16;
        data[at + i] = ((color >> (16 - 8 * i)) & 255) + shade;
      }
      data[at + 3] = 255;
    }
  }
  return { width: WIDTH, height: HEIGHT, data };
}

function createLevel(build: (terrain: Terrain<keyof typeof MATERIALS>) => void) {
  const world = createWorld({ seed: 1, width: WIDTH, height: HEIGHT });
  const terrain = addTerrain(world, { materials: MATERIALS });
  build(terrain);
  return extendWorld(world, { terrain });
}

export async function paint(run: Run): Promise<void> {
  const maps = [0, 2].map(paintLevel);
  const lay = (rule: 'earth' | typeof RULE) => (): number => {
    const { terrain } = createLevel(() => {});
    const startMs = performance.now();
    terrain.fillImage(maps[0], 0, 0, rule);
    return performance.now() - startMs;
  };
  const layings = await run.inTurns([lay('earth'), lay(RULE)], 3);
  for (const [i, how] of ['as one material', 'by a rule of three'].entries()) {
    const what = `\`fillImage\` of ${LEVEL}, ${how}`;
    run.figure(what, `median ${run.cost(`${what}, ms`, layings[i]).p50.toFixed(0)} ms`);
  }

  // An earlier commit has no levels.
  if (!('keepLevel' in createLevel(() => {}).terrain)) return;
  const create = () =>
    createLevel((terrain) => {
      terrain.fillImage(maps[1], 0, 0, RULE);
      terrain.keepLevel();
      terrain.reset();
      terrain.fillImage(maps[0], 0, 0, RULE);
    });
  // Each round has 100 craters. Then the map is reset, and at the end of the next round changed.
  const playRounds = ({ terrain, tick }: ReturnType<typeof create>): void => {
    if (tick % 101 === 100) terrain.reset(tick % 202 === 201 ? 1 : 0);
    else terrain.blast((tick * 397) % WIDTH, 1200 + ((tick * 97) % 300), 24, 1, { scorch: 3 });
  };
  const game = startIdleGame(create, [playRounds]);
  const paintBytes = (): number => game.snapshot()['bulwark.terrain.0.picture'].length;
  run.figure(`What the picture of ${LEVEL} adds to a save`, `${paintBytes()} bytes`, ['nothing', paintBytes() === 0]);
  game.keepRecent(8);
  for (const [what, tick] of [
    ['`reset` after 100 craters', 100],
    ['`reset` to another kept level', 201],
  ] as const) {
    while (game.tick < tick) game.step();
    const cross = (): void => {
      game.step();
      game.seek(tick);
    };
    const [{ p50 }] = await run.time({ [`${what} and back`]: cross }, { warmUp: 1, rounds: 5, each: 1 });
    run.figure(`A tick with ${what}, and a rollback across it`, `median ${p50.toFixed(1)} ms`);
  }
}
