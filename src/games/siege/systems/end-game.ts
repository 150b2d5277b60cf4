import { blastCrater } from '../harm.ts';
import { middleY, tilesOf } from '../tiles.ts';
import { ENDING_TICKS, FIELD, POINTS, TILES, WAVES } from '../tuning.ts';
import { LOST, PLAYING, type SiegeWorld, WON } from '../world.ts';

const CORE_BLAST_PX = 90;
/** The shock of a win runs outwards from the core, and kills all that it reaches. */
export const SHOCK_SPEED = 12;

/** Making 2048 wins, and losing the core loses. A win on the last tick is a win. Emits `gameWon(tile)` and `gameLost`. */
export function endGame(world: SiegeWorld): void {
  const { play, Tile, events } = world;
  if (play.phase !== PLAYING) {
    play.endedTicks = Math.min(play.endedTicks + 1, ENDING_TICKS);
    if (play.phase === WON) spreadShock(world);
    return;
  }
  const winner = play.hasWon ? undefined : tilesOf(world).find((tile) => Tile.rank[tile] >= TILES.winningRank);
  if (winner) {
    Object.assign(play, { phase: WON, hasWon: true, coreHealth: Math.max(play.coreHealth, 1) });
    world.tally.score += Math.ceil(play.coreHealth) * POINTS.perCoreHealthAtWin;
    world.bombs.clear();
    // Whoever plays on starts with a breath.
    if (world.wave.ticks >= 0) world.wave.ticks = Math.max(world.wave.ticks, WAVES.arrivalTicks);
    events.emit('gameWon', winner);
  } else if (play.coreHealth <= 0) {
    play.phase = LOST;
    blastCrater(world, world.ground, FIELD.coreX, middleY(world, world.core), CORE_BLAST_PX, 2);
    events.emit('gameLost');
  }
}

function spreadShock({ foePools, play }: SiegeWorld): void {
  for (const pool of foePools) {
    for (let index = 0; index < pool.count; index++) {
      if (Math.abs(pool.x[index] - FIELD.coreX) < SHOCK_SPEED * play.endedTicks) pool.health[index] = 0;
    }
  }
}
