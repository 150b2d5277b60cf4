import {
  collidePixels,
  defineRules,
  dropLoosePieces,
  erode,
  flowTerrain,
  inOrder,
  mergeTiles,
  move,
  moveBouncers,
  moveCrates,
  moveWalkers,
  type Rules,
} from 'bulwark-engine';
import { COMMAND_LIMIT, encodeCommand, type SiegeInput } from './command.ts';
import { createSiege } from './create-world.ts';
import { describe, type SiegeState } from './describe.ts';
import { type Edition, FIRST, PRESENT } from './editions.ts';
import { OPTIONS, type SiegeOptions } from './options.ts';
import { buryFoes } from './systems/bury-foes.ts';
import { crushAndDrown } from './systems/crush-and-drown.ts';
import { driveCrawlers } from './systems/drive-crawlers.ts';
import { driveMoles } from './systems/drive-moles.ts';
import { endGame } from './systems/end-game.ts';
import { fireGuns } from './systems/fire-guns.ts';
import { flyMothership, shedWreckage } from './systems/fly-mothership.ts';
import { flySwarm } from './systems/fly-swarm.ts';
import { halveTiles } from './systems/halve-tiles.ts';
import { landHits } from './systems/land-hits.ts';
import { marchFleet } from './systems/march-fleet.ts';
import { obeyCommand } from './systems/obey-command.ts';
import { pairTiles } from './systems/pair-tiles.ts';
import { pourSand } from './systems/pour-sand.ts';
import { recharge } from './systems/recharge.ts';
import { runWaves } from './systems/run-waves.ts';
import { spendShots } from './systems/spend-shots.ts';
import type { SiegeWorld } from './world.ts';

/** An hour of play, which takes about a minute to check. */
const MAX_REPLAY_TICKS = 216_000;

type SiegeRules = Rules<SiegeWorld, SiegeOptions, SiegeInput, SiegeState>;

const rulesOf = (version: number, edition: Edition): SiegeRules =>
  defineRules({
    id: 'siege',
    version,
    options: OPTIONS,
    inputLimit: COMMAND_LIMIT,
    encode: encodeCommand,
    createWorld: (options) => createSiege(options, edition),
    systems: inOrder<SiegeWorld>({
      // The player.
      obeyCommand,
      recharge,
      pourSand,
      // The enemy decides, and the turrets answer.
      runWaves,
      marchFleet,
      driveCrawlers,
      driveMoles,
      flySwarm,
      flyMothership,
      fireGuns,
      // The ground moves before what stands on it. It flows at twice the speed, so that a trap springs at once.
      flowTerrain,
      flowAgain: flowTerrain,
      dropLoosePieces,
      shedWreckage,
      move,
      moveCrates,
      moveWalkers,
      moveBouncers,
      // A shot is spent only after `erode` has made its crater.
      collidePixels,
      landHits,
      erode,
      spendShots,
      crushAndDrown,
      // What follows from all that.
      buryFoes,
      pairTiles,
      mergeTiles,
      halveTiles,
      endGame,
    }),
    describe,
    maxReplayTicks: () => MAX_REPLAY_TICKS,
  });

/**
 * The rules of Siege: defend a core on living ground with numbered turrets that you drop and merge. Making 2048 wins.
 *
 * @example
 * ```ts
 * import { startGame } from 'bulwark-engine';
 * import { siege } from 'bulwark-engine/games';
 *
 * const game = startGame(siege, { seed: 1, difficulty: 'normal' });
 * game.step({ drop: 900 });
 * game.step({ move: [game.describe().tiles[0].id, 1100] });
 * ```
 */
export const siege: Rules<SiegeWorld, SiegeOptions, SiegeInput, SiegeState> = {
  ...rulesOf(2, PRESENT),
  earlier: [rulesOf(1, FIRST)],
  resumesEarlier: true,
};
