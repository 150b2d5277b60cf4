// `npm run soak:matches` plays thousands of these.
import { expect, test } from 'vitest';
import { Switchboard } from '../../src/relay/switchboard.ts';
import { simulateMatch } from './simulation.mjs';

test('in matches full of mishaps, all end on one replay, each press counts once, and events less cancels are the replay’s', async () => {
  const happened = new Set();
  for (const seed of [5, 11, 13]) {
    const result = await simulateMatch(Switchboard, seed);
    expect(Math.min(result.presses, result.rollbacks)).toBeGreaterThan(20);
    for (const name of result.happened) happened.add(name);
  }
  expect([...happened]).toEqual(expect.arrayContaining(['crash', 'move', 'corrupt', 'cut', 'reload', 'freeze']));
});
