import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { readCommand } from '../../bench/command.ts';
import { REPORT_PARTS } from '../../bench/parts.ts';
import { formatReport } from '../../bench/print.ts';
import { UsageError } from '../../bench/run.ts';
import { choose } from '../../bench/site/frames.ts';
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

test('reads the parts, and keeps the flags that change what they measure', () => {
  expect(readCommand(['artwork', 'terrain', '--counts', '1M,500,10k', '--publish'])).toMatchObject({
    parts: ['artwork', 'terrain'],
    counts: [500, 10_000, 1_000_000],
    settings: ['--counts 1M,500,10k'],
  });
  expect(readCommand(['report'])?.parts).toEqual(REPORT_PARTS);
  expect(readCommand(['solver', '--seeds', '7'])?.seeds).toEqual([7, 7]);
});

test.each([
  [['--fast'], '--fast'],
  [['--renderer', 'svg'], 'one of auto, webgl, canvas, both'],
  [['--seconds', 'long'], '--seconds long: It must be from 0.5 to 120'],
  [['terain'], 'The part "terain": It must be one of artwork, '],
  [['terrain', '--against', 'no-such-commit'], 'no such commit'],
  [['terrain', '--csv', 'out.csv'], 'go with neither a part nor --against'],
  [['artwork', '--counts', '10k,2M'], 'from 1 to 1000000'],
  [['artwork', '--contenders', 'unity'], 'one of bulwark-webgl'],
  [['balance', '--seeds', '9-1'], 'a rising range'],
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
