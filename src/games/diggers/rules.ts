import {
  collidePixels,
  defineRules,
  dropLoosePieces,
  flowTerrain,
  inOrder,
  move,
  moveBouncers,
  moveRigidBodies,
  moveWalkers,
} from 'bulwark-engine';
import { driveBots } from './bots/drive-bots.ts';
import { describe } from './describe.ts';
import { pad } from './input.ts';
import { options } from './options.ts';
import { burnAndDrown } from './systems/burn-and-drown.ts';
import { burnFuses } from './systems/burn-fuses.ts';
import { burstBarrels } from './systems/burst-barrels.ts';
import { buryDead } from './systems/bury-dead.ts';
import { crushDiggers } from './systems/crush-diggers.ts';
import { dig } from './systems/dig.ts';
import { fireWeapons } from './systems/fire-weapons.ts';
import { returnDead } from './systems/return-dead.ts';
import { runAndJump } from './systems/run-and-jump.ts';
import { runMatch } from './systems/run-match.ts';
import { readPads, seatPlayers } from './systems/seats.ts';
import { flyShots, landShots } from './systems/shots.ts';
import { spreadFire } from './systems/spread-fire.ts';
import { dropSupplies, openCrates } from './systems/supplies.ts';
import { swingRopes } from './systems/swing-ropes.ts';
import { createDiggersWorld, type DiggersWorld } from './world.ts';

/** Two hours of play, which take a minute or two to play again. */
const MAX_REPLAY_TICKS = 432_000;

/**
 * The rules of Diggers, in which up to eight people and bots fight in a cave that burns, floods and falls. With nobody
 * seated, the bots start at once. Read it through `describe()`, since the fields of its world may change.
 * @example
 * ```ts
 * const fight = startGame(diggers, { seed: 1, bots: 4 });
 * while (fight.tick < 600) fight.step([]);
 * console.log(fight.describe().players.map(({ kills }) => kills));
 * ```
 */
export const diggers = defineRules({
  id: 'diggers',
  version: 1,
  options,
  input: pad,
  createWorld: createDiggersWorld,
  systems: inOrder<DiggersWorld>({
    seatPlayers,
    runMatch,
    returnDead,
    dropSupplies,
    // People and bots give the same orders, and what follows cannot tell them apart.
    readPads,
    driveBots,
    swingRopes,
    dig,
    runAndJump,
    fireWeapons,
    burnFuses,
    burstBarrels,
    flowTerrain,
    spreadFire,
    dropLoosePieces,
    moveRigidBodies,
    // Before the walkers move, which pushes them out from under the rock.
    crushDiggers,
    moveWalkers,
    moveBouncers,
    flyShots,
    move,
    collidePixels,
    landShots,
    openCrates,
    burnAndDrown,
    buryDead,
  }),
  describe,
  maxReplayTicks: () => MAX_REPLAY_TICKS,
});
