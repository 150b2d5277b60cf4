// A ragged piece beside a plain one of the same box, as they fall.
import { addTerrain, createWorld, dropLoosePieces, extendWorld } from 'bulwark-engine';
import { ROLLBACK_TICKS, startIdleGame } from '../headless/games.ts';
import { type Run, timeEach } from '../run.ts';

const [WIDTH, HEIGHT, FALL_PX] = [2048, 400, 1600];
const SPINE_PX = 8;

function dropPiece(hasTeeth: boolean) {
  const create = () => {
    const world = createWorld({ seed: 1, width: WIDTH, height: HEIGHT + FALL_PX });
    const terrain = addTerrain(world, { materials: { earth: { color: 0x8a5a2b } } });
    terrain.fillRect(0, 0, WIDTH, hasTeeth ? SPINE_PX : HEIGHT, 'earth');
    for (let x = 0; x < WIDTH; x += 2) terrain.fillRect(x, 0, 1, HEIGHT, 'earth');
    terrain.loosen(0, 0, WIDTH, HEIGHT);
    return extendWorld(world, { terrain });
  };
  const game = startIdleGame(create, [dropLoosePieces]);
  while (game.world.terrain.pieces.length === 0) game.step();
  return game;
}

export async function comb(run: Run): Promise<void> {
  const games = [true, false].map(dropPiece);
  const [combMs, slabMs] = await run.time(
    { 'A falling comb: a tick': () => games[0].step(), 'A falling slab: a tick': () => games[1].step() },
    { warmUp: 30, rounds: 8, each: 10 },
  );
  const rollbacks = games.map((game) => {
    game.keepRecent(ROLLBACK_TICKS);
    timeEach(ROLLBACK_TICKS, () => game.step());
    return (): void => {
      game.seek(game.tick - ROLLBACK_TICKS);
      for (let i = 0; i < ROLLBACK_TICKS; i++) game.step();
    };
  });
  const [combBackMs, slabBackMs] = await run.time(
    { 'A falling comb: a rollback': rollbacks[0], 'A falling slab: a rollback': rollbacks[1] },
    { warmUp: 1, rounds: 8, each: 2 },
  );
  for (const [what, { p50 }, slab] of [
    [`A tick of a falling comb of ${WIDTH}x${HEIGHT}`, combMs, slabMs],
    ['A rollback of that comb', combBackMs, slabBackMs],
  ] as const) {
    run.figure(what, `${p50.toFixed(2)} ms, ${(p50 / slab.p50).toFixed(2)} times a slab’s`, [
      'no dearer, within a tenth',
      p50 <= 1.1 * slab.p50,
    ]);
  }
}
