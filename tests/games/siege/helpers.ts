import { startGame } from 'bulwark-engine';
import { siege } from 'bulwark-engine/games';

export const CORE_X = 1024;

/** Tiles are [value, distance from the core]. */
export const start = (tiles = [], options = {}) =>
  startGame(siege, { seed: 1, tiles: tiles.map(([value, dx]) => [value, CORE_X + dx]), ...options });

/** Plays until `done`, or for so many ticks, and returns the events. */
export function play(game, ticks, done = () => false, pilot = () => ({})) {
  const events = [];
  let cursor = game.world.events.total;
  for (let tick = 0; tick < ticks && !done(); tick++) {
    game.step(pilot(game.world));
    cursor = game.world.events.read(cursor, (event) => events.push({ ...event }));
  }
  return events;
}

export const only = (events, type) => events.filter((event) => event.type === type);
export const values = (game) => game.describe().tiles.map(({ value }) => value);

/** Keeps the next wave away, so that a test can set its own enemies. */
export function withoutWaves(game) {
  game.world.wave.ticks = -100_000;
  return game;
}
