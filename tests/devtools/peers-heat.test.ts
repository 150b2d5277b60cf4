import { expect, test, vi } from 'vitest';
import { runHeat } from '../../bench/peers/heat.ts';

test('a contender that breaks or draws the wrong picture is reported as failed, and the others still count', async () => {
  const sound = { takeTurn: () => ({ cpuMs: [1], submitMs: [1], frameMs: [2] }), verify: () => ({ faults: [] }) };
  const trials = {
    wrong: { ...sound, verify: () => ({ faults: ['9 pixels differ'] }) },
    broken: { ...sound, takeTurn: () => Promise.reject(new Error('It crashed.\n  at somewhere')) },
    sound,
  };
  let open = 0;
  const newPage = () => {
    const peers = { prepare: ({ contender }) => Object.assign(peers, { trial: trials[contender] }) };
    const evaluate = async (work, argument) => vi.stubGlobal('window', { peers }) && work(argument);
    open++;
    return { goto() {}, evaluate, close: () => open-- };
  };
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const entries = Object.keys(trials).map((contender) => ({ scene: 'sprites', contender, count: 10 }));
  const { results, failed } = await runHeat({ newPage }, '', entries, 3);
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
  expect(results).toMatchObject([{ contender: 'sound', frameMs: { count: 3, p50: 2 } }]);
  expect(failed.map(({ contender, reason }) => `${contender}: ${reason}`)).toEqual([
    'broken: It crashed.',
    'wrong: 9 pixels differ',
  ]);
  expect(open).toBe(0);
});
