import { type Game, type GameEvent, startGame } from 'bulwark-engine';
import {
  type InvadersInput,
  type InvadersOptions,
  type InvadersState,
  type InvadersWorld,
  invaders,
} from 'bulwark-engine/games';
import { cannonX, hasCannon } from '../../../src/games/invaders/cannon.ts';
import { PLUNGER, spawnBomb } from '../../../src/games/invaders/projectiles.ts';

export type Invaders = Game<InvadersWorld, InvadersOptions, InvadersInput, InvadersState>;

const PATIENCE_TICKS = 20_000;

export function start(options: Partial<InvadersOptions> = {}): Invaders {
  return startGame(invaders, { seed: 1, ...options });
}

export function run(game: Invaders, ticks: number, input: InvadersInput = {}): void {
  for (let i = 0; i < ticks; i++) game.step(input);
}

/** Steps at least once, and returns the tick at whose end `done` first holds. */
export function until(game: Invaders, done: () => unknown, input: InvadersInput = {}): number {
  for (let i = 0; i < PATIENCE_TICKS; i++) {
    game.step(input);
    if (done()) return game.tick - 1;
  }
  throw new Error(`Gave up waiting for ${done}`);
}

export function eventsOf(game: Invaders, type: string): GameEvent[] {
  const events: GameEvent[] = [];
  game.world.events.read(0, (event) => {
    if (event.type === type) events.push({ ...event });
  });
  return events;
}

export function untilCannon(game: Invaders): number {
  return until(game, () => hasCannon(game.world));
}

/** Stands the cannon under a column, at once. */
export function aim({ world }: Invaders, column: number): void {
  world.Position.x[world.cannon.entity] = column - 6;
}

/** Fires, and returns the tick on which the shot appeared. */
export function fire(game: Invaders): number {
  game.step({});
  game.step({ fire: true });
  return game.tick - 1;
}

export function untilQuiet(game: Invaders): number {
  const { shot, bombs } = game.world;
  return until(game, () => !shot.entity && bombs.every((slot) => !slot.entity));
}

/** Puts a bomb just above the cannon, and returns the tick of the hit. */
export function bombCannon(game: Invaders): number {
  const { world } = game;
  if (!hasCannon(world)) untilCannon(game);
  spawnBomb(world, PLUNGER, cannonX(world) + 7, 210, 4);
  return until(game, () => !hasCannon(world));
}

/** Shoots an alien from point-blank range, and returns the tick of the kill. */
export function killAlien(game: Invaders, index: number): number {
  const { world } = game;
  until(game, () => hasCannon(world) && !world.shot.entity && world.aliens[index]);
  fire(game);
  const alien = world.aliens[index];
  world.Position.x[world.shot.entity] = world.Position.x[alien] + 4;
  world.Position.y[world.shot.entity] = world.Position.y[alien] + 7;
  return until(game, () => !world.living[index]);
}

export function rowOf(row: number): number[] {
  return Array.from({ length: 11 }, (_, column) => row * 11 + column);
}
