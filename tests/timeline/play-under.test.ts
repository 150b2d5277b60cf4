import { createWorld, defineInput, defineRules, defineState, extendWorld, resumeGame, startGame } from 'bulwark-engine';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { playUnder } from '../../src/timeline/play-under.ts';
import { play, rulesOf } from '../small-games.ts';

const addTally = (world) => ({ tally: defineState(world, 'tally', { sum: 0 }) });
const adding = (times, more) => rulesOf(addTally, [(world) => (world.tally.sum += times * world.input)], more);

function under(rules, old) {
  const steps = playUnder(rules, old);
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

test('it gives the game that the new rules would have given, rewound as far, and only reads the old one', () => {
  const inputs = Array.from({ length: 600 }, (_, i) => i % 7);
  const [old, fresh] = [play(adding(1), inputs), play(adding(2), inputs)];
  for (const game of [old, fresh]) game.seek(400);
  const before = old.save();
  expect(under(adding(2), old).save()).toBe(fresh.save());
  expect(old.save()).toBe(before);
});

test('moves that are now refused are left out, and a code that has gone becomes 0', () => {
  const old = play(adding(1), [1, 2, 3, 50]);
  expect(under(adding(1, { accepts: (_, input) => input !== 2 }), old).world).toMatchObject({
    tick: 3,
    tally: { sum: 54 },
  });
  expect(under(adding(1, { inputLimit: 10 }), old).world).toMatchObject({ tick: 4, tally: { sum: 6 } });
});

test('fields of the input are matched by name', () => {
  const withInput = (input) =>
    defineRules({
      id: 'test',
      version: 1,
      input,
      systems: [],
      createWorld: ({ seed }) => extendWorld(createWorld({ seed, width: 8, height: 8 }), {}),
      describe: () => ({}),
    });
  const old = startGame(
    withInput(defineInput({ players: 2, fields: { gone: 'button', x: [-9, 9], fire: 'button' } })),
    {
      seed: 1,
    },
  );
  old.step([{ gone: true, x: -9, fire: true }, { x: 1 }]);
  const pad = defineInput({ fields: { fire: 'button', jump: 'button', x: [-3, 3] } });
  expect(pad.at(under(withInput(pad), old), 0)).toEqual({ fire: true, x: -3 });
  expect(under(withInput(pad), play(adding(1), [1, 2])).tick).toBe(2);
});

test('options are kept, and only the seed if the new rules refuse them', () => {
  const options = v.strictObject({ size: v.optional(v.number(), 1) });
  const old = startGame(adding(1, { options }), { seed: 7, size: 3 });
  expect(under(adding(2, { options }), old).options).toEqual({ seed: 7, size: 3 });
  expect(under(adding(2), old).options).toEqual({ seed: 7 });
});

test('a game that began from a save of other rules goes on from its state', () => {
  const old = resumeGame(adding(1, { version: 2 }), play(adding(1), [1, 2, 3]).save());
  const game = play(null, [10], under(adding(2, { version: 2 }), old));
  expect(game.world).toMatchObject({ tick: 4, tally: { sum: 26 } });
});
