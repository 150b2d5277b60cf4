// Invaders, by the rules of the 1978 arcade game. docs/invaders.md lists the departures.
import { Bitmap, collidePixels, defineRules, erode, inOrder, move } from 'bulwark-engine';
import { spawnCannon } from './cannon.ts';
import { describe, type InvadersState } from './describe.ts';
import { encode, INPUT_LIMIT, type InvadersInput } from './input.ts';
import { BOMB_KINDS, type InvadersOptions, options } from './options.ts';
import { spawnBomb } from './projectiles.ts';
import { bitmapOf } from './shields.ts';
import { beginFight } from './stages.ts';
import { awardBonusLives } from './systems/award-bonus-lives.ts';
import { beatMarch } from './systems/beat-march.ts';
import { burnWreck } from './systems/burn-wreck.ts';
import { detonate, fadeBursts, showBursts } from './systems/bursts.ts';
import { changePlayer } from './systems/change-player.ts';
import { changeWave } from './systems/change-wave.ts';
import { driveBombs } from './systems/drive-bombs.ts';
import { fireShot } from './systems/fire-shot.ts';
import { flySaucer } from './systems/fly-saucer.ts';
import { landBomb } from './systems/land-bomb.ts';
import { landShot } from './systems/land-shot.ts';
import { marchFleet } from './systems/march-fleet.ts';
import { releaseBombs } from './systems/release-bombs.ts';
import { serveRange } from './systems/serve-range.ts';
import { steerCannon } from './systems/steer-cannon.ts';
import { dealWave, muster, savePosition, WAVE_TO_CANNON_TICKS } from './waves.ts';
import { createEmptyWorld, type InvadersWorld } from './world.ts';

function createWorld(given: InvadersOptions & { seed: number }): InvadersWorld {
  const { range, shields = [], groundHoles = [], bombs = [] } = given;
  const world = createEmptyWorld(given);
  dealWave(world);
  const alive = range ? [] : given.alive;
  if (alive) {
    world.living.fill(0);
    for (const index of alive) world.living[index] = 1;
    muster(world, world.fleet.refX, world.fleet.refY, world.fleet.dx);
  }
  for (const [i, picture] of shields.entries()) {
    bitmapOf(world, world.shields[i]).load(Bitmap.fromPicture(picture).pixels);
  }
  for (const x of groundHoles) bitmapOf(world, world.ground).eraseRect(x, 0, 1, 1);
  for (const { kind, x, y, step } of bombs) spawnBomb(world, BOMB_KINDS.indexOf(kind), x, y, step);
  // Both players start from the same position.
  for (const player of world.players.keys()) savePosition(world, player);
  beginFight(world, 0, WAVE_TO_CANNON_TICKS);
  if (range) spawnCannon(world);
  return world;
}

/**
 * The rules of Invaders, which follow those of the 1978 arcade game. Read it through `describe()`, since the fields of
 * its world may change.
 * @example
 * ```ts
 * const arcade = startGame(invaders, { seed: 1, lives: 5 });
 * arcade.step({ left: true, fire: true });
 * console.log(arcade.describe().score);
 * ```
 */
export const invaders = defineRules<InvadersWorld, InvadersInput, InvadersState, InvadersOptions>({
  id: 'invaders',
  version: 1,
  options,
  createWorld,
  inputLimit: INPUT_LIMIT,
  encode,
  systems: inOrder<InvadersWorld>({
    // Stages change first, so the tick that starts a wave or a turn also places its first alien.
    burnWreck,
    changePlayer,
    changeWave,

    marchFleet,
    beatMarch,
    steerCannon,
    fireShot, // After steering: the shot leaves from where the cannon now stands.
    flySaucer, // Before the bombs: it takes the squiggly's turn.
    driveBombs,
    releaseBombs, // After driving: a bomb neither moves nor hits on the tick of its release.
    serveRange,

    move,
    collidePixels,
    landShot,
    landBomb,

    detonate,
    erode,
    showBursts, // After erosion, which needs the projectile that the burst replaces.
    fadeBursts, // After the releases: the next kind of bomb gets the first try.
    awardBonusLives,
  }),
  describe,
});
