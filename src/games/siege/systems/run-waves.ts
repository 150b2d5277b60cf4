import { countFoes, FOE_NAMES, rowX, rowY, spawnFoe } from '../foes.ts';
import { surfaceAt } from '../landscape.ts';
import { tilesOf } from '../tiles.ts';
import { ARMOURED, CORE, FIELD, POINTS, WAVES } from '../tuning.ts';
import { announceWave, planWave } from '../waves.ts';
import { PLAYING, type SiegeWorld } from '../world.ts';
import { giveArmour } from './drive-crawlers.ts';
import { launchMothership, removeHull } from './fly-mothership.ts';
import { launchGnat } from './fly-swarm.ts';
import { launchFleet } from './march-fleet.ts';

const EDGE_PX = 10;
const MOLE = { fromEdgePx: 200, depthPx: 44, moreDepthPx: 30 };
/** A swarm sets out in this share of the time that the others take, so that it arrives as one cloud. */
const SWARM_SHARE = 0.4;

/** Counts down the breath, sends the enemy out, and ends the wave. Emits `waveBegan(number)` and `waveEnded(number, points)`. */
export function runWaves(world: SiegeWorld): void {
  const { wave } = world;
  if (world.play.phase !== PLAYING) return;
  if (wave.ticks >= 0 && wave.ticks < WAVES.arrivalTicks) sendFoes(world);
  if (wave.ticks === WAVES.mostTicks) routFoes(world);
  if (wave.ticks >= WAVES.arrivalTicks && countFoes(world) === 0) endWave(world);
  else wave.ticks++;
}

function sendFoes(world: SiegeWorld): void {
  const { wave, random } = world;
  const plan = planWave(world);
  if (wave.ticks === 0) {
    world.events.emit('waveBegan', wave.number);
    if (plan.raider > 0) launchFleet(world, plan.raider);
    if (plan.heart > 0) launchMothership(world);
  }
  /** Calls `send` with the side of each one whose turn it is. */
  const sendDue = (count: number, ticks: number, send: (side: number) => void): void => {
    const dueBy = (tick: number): number => Math.min(Math.ceil((count * tick) / ticks), count);
    for (let n = dueBy(wave.ticks); n < dueBy(wave.ticks + 1); n++)
      send(plan.bothSides && n % 2 ? -wave.side : wave.side);
  };
  const edgeX = (side: number, insetPx: number): number => FIELD.coreX + side * (FIELD.width / 2 - insetPx);
  const sendCrawler = (side: number): number => {
    const x = edgeX(side, EDGE_PX);
    return spawnFoe(world, 'crawler', x, surfaceAt(world, x) - 2 * EDGE_PX);
  };
  sendDue(plan.armoured, ARMOURED.packTicks, (side) => giveArmour(world, sendCrawler(side)));
  sendDue(plan.crawler, WAVES.arrivalTicks, sendCrawler);
  sendDue(plan.mole, WAVES.arrivalTicks, (side) => {
    const x = edgeX(side, MOLE.fromEdgePx);
    spawnFoe(
      world,
      'mole',
      x,
      Math.min(surfaceAt(world, x), FIELD.plateauY + 80) + MOLE.depthPx + random.below(MOLE.moreDepthPx),
    );
  });
  sendDue(plan.gnat, SWARM_SHARE * WAVES.arrivalTicks, (side) => launchGnat(world, edgeX(side, 0)));
}

/** Whatever is left flees, so that nothing can keep a wave from ending. Emits `foeFled(x, y, kind)`. */
function routFoes(world: SiegeWorld): void {
  for (const [kind, name] of FOE_NAMES.entries()) {
    const pool = world.foes[name];
    for (let index = 0; index < pool.count; index++)
      world.events.emit('foeFled', rowX(pool, index), rowY(pool, index), kind);
    pool.clear();
  }
  removeHull(world);
}

function endWave(world: SiegeWorld): void {
  const { wave, play } = world;
  const points = POINTS.perWave * wave.number;
  world.tally.score += points;
  play.coreHealth = Math.min(play.coreHealth + CORE.repairPerWave, CORE.health);
  for (const tile of tilesOf(world)) world.Tile.damage[tile] = 0;
  world.events.emit('waveEnded', wave.number, points);
  announceWave(world, wave.number + 1);
}
