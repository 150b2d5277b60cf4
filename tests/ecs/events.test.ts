import { expect, test } from 'vitest';
import { play, rulesOf } from '../small-games.ts';

const emitting = (count) =>
  rulesOf(() => {}, [
    ({ events, tick }) => {
      for (let i = 0; i < count; i++) events.emit('counted', tick * count + i);
    },
  ]);

function readAll({ events }, cursor) {
  const seen = [];
  events.read(cursor, ({ type, a }) => seen.push(type === 'counted' ? a : `${type} ${a}`));
  return seen;
}

test.each([
  [1500, 1],
  [300, 8],
  [20_000, 3],
])('%i events a tick all arrive in order after %i ticks', (count, ticks) => {
  const game = play(emitting(count), Array(20).fill(0));
  const seen = readAll(game.world, (20 - ticks) * count);
  expect([seen.length, seen.every((a, i) => a === (20 - ticks) * count + i)]).toEqual([ticks * count, true]);
});

test('a reader is told how many it has lost to the ring’s limit', () => {
  const seen = readAll(play(emitting(300_000), [0]).world, 0);
  expect([seen.length, seen[0], seen[1], seen.at(-1)]).toEqual([262_145, 'eventsLost 37856', 37_856, 299_999]);
});
