import { createWorld, defineRules, extendWorld, startGame } from 'bulwark-engine';

/** Rules whose input is a number below 100. `setUp` is given the world, and returns what to add to it. */
export const rulesOf = (setUp, systems, { settings, ...more } = {}) =>
  defineRules({
    id: 'test',
    version: 1,
    inputLimit: 100,
    encode: (input) => (typeof input === 'number' ? input : 0),
    createWorld({ seed }) {
      const world = createWorld({ seed, width: 64, height: 64, ...settings });
      return extendWorld(world, setUp(world) ?? {});
    },
    systems,
    describe: () => ({}),
    ...more,
  });

export function play(rules, inputs, game = startGame(rules, { seed: 5 })) {
  for (const input of inputs) game.step(input);
  return game;
}

export function errorOf(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}
