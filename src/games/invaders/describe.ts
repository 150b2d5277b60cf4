import { select } from 'bulwark-engine';
import { cannonX, hasCannon } from './cannon.ts';
import { BOMB_KINDS, type GivenBomb } from './options.ts';
import { bombStep } from './projectiles.ts';
import { SAUCER_FLYING } from './saucer.ts';
import { bitmapOf } from './shields.ts';
import { currentPlayer, OVER, PROMPTING, STAGES } from './stages.ts';
import type { InvadersWorld } from './world.ts';

interface Point {
  x: number;
  y: number;
}

/**
 * What `describe()` gives for {@link invaders}. `score`, `lives` and `wave` are the current player's.
 * @see {@link invaders}
 */
export interface InvadersState {
  phase: 'playing' | 'lost';
  stage: (typeof STAGES)[number];
  /** An index in `players`. */
  player: number;
  players: { score: number; lives: number; wave: number }[];
  score: number;
  lives: number;
  wave: number;
  /** The left of its cell; null for a wreck. */
  cannon: { x: number } | null;
  shot: Point | null;
  /** The body of a saucer in flight. */
  saucer: Point | null;
  bombs: Required<GivenBomb>[];
  /** Of projectiles, and an alien's explosion. */
  bursts: Point[];
  fleet: { refX: number; refY: number; dx: number; alive: number[]; invaded: boolean };
  shields: string[][];
  groundHoles: number[];
}

export function describe(world: InvadersWorld): InvadersState {
  const { play, shot, saucer, Position } = world;
  const { score, lives, wave } = currentPlayer(world);
  // During the prompt the next player's fleet is still put away.
  const prompting = play.stage === PROMPTING;
  const { fleet, living } = prompting ? world.savedPositions[play.player] : world;
  const { refX, refY, dx } = fleet;
  const invaded = !prompting && world.fleet.invaded;
  const ground = bitmapOf(world, world.ground);
  const pointOf = (entity: number): Point => ({ x: Position.x[entity], y: Position.y[entity] });
  return {
    phase: play.stage === OVER ? 'lost' : 'playing',
    stage: STAGES[play.stage],
    player: play.player,
    players: world.players.map((each) => ({ score: each.score, lives: each.lives, wave: each.wave })),
    score,
    lives,
    wave,
    cannon: hasCannon(world) ? { x: cannonX(world) } : null,
    shot: world.Bullet.has[shot.entity] ? pointOf(shot.entity) : null,
    saucer: saucer.stage === SAUCER_FLYING ? pointOf(saucer.entity) : null,
    bombs: world.bombs.flatMap(({ entity }, kind) =>
      world.Bomb.has[entity] ? [{ kind: BOMB_KINDS[kind], ...pointOf(entity), step: bombStep(world, kind) }] : [],
    ),
    bursts: select(world, [world.Burst]).map(pointOf),
    fleet: { refX, refY, dx, alive: [...living.keys()].filter((index) => living[index]), invaded },
    shields: world.shields.map((shield) => bitmapOf(world, shield).toPicture()),
    groundHoles: [...Array(ground.width).keys()].filter((x) => !ground.get(x, 0)),
  };
}
