import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { readCommand, UsageError } from '../../bench/frames/arguments.ts';
import { choose } from '../../bench/frames/choose.ts';
import { formatReport } from '../../bench/frames/print.ts';
import type { Choice } from '../../src/devtools/benchmark/remote.ts';

const FIXTURES = fileURLToPath(new URL('../fixtures/', import.meta.url));
const BASELINE = `${FIXTURES}report-v1.json`;
const OFFERED = ['2048', 'invaders', 'storm-1m'].map((id) => ({ id, name: id, byDefault: id !== 'storm-1m' }));

function choiceOf(...args: string[]): Choice | null {
  const command = readCommand(args);
  return command && choose(command, OFFERED);
}

test('chooses the usual scenes on both renderers, unless told otherwise', () => {
  expect(choiceOf()).toEqual({ sceneIds: ['2048', 'invaders'], renderer: 'both', seconds: 5, ramp: false });
  expect(choiceOf('--scenes', 'all')?.sceneIds).toHaveLength(3);
  expect(choiceOf('--scenes', 'Storm-1M, 2048')?.sceneIds).toEqual(['storm-1m', '2048']);
  expect(choiceOf('--ramp')).toMatchObject({ sceneIds: [], ramp: true });
  expect(choiceOf('--help')).toBeNull();
});

test.each([
  [['--fast'], '--fast'],
  [['--renderer', 'svg'], 'one of auto, webgl, canvas, both'],
  [['--seconds', 'long'], '--seconds must be from 0.5 to 120'],
  [['--scenes', 'pong'], 'The scenes are 2048, invaders, storm-1m'],
  [['--json', `${FIXTURES}absent/out.json`], 'no such folder'],
  [['--csv', FIXTURES], 'It is a folder'],
  [['--baseline', `${FIXTURES}absent.json`], 'no such file'],
  [['--baseline', fileURLToPath(import.meta.url)], 'not a Bulwark benchmark report'],
  [['--baseline', BASELINE, '--scenes', '2048'], 'shares no scene'],
])('refuses %j before any run', (args, message) => {
  expect(() => choiceOf(...args)).toThrow(UsageError);
  expect(() => choiceOf(...args)).toThrow(message);
});

test('prints the environment, each scene and the ramp', () => {
  const baseline = readCommand(['--baseline', BASELINE])?.baseline;
  const text = baseline && formatReport(baseline);
  for (const part of ['Refresh rate', 'Invaders on Canvas', 'Simulation', 'over 3 repeats'])
    expect(text).toContain(part);
});
