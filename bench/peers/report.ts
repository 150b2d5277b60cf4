import type { Summary } from '../../src/devtools/statistics.ts';
import type { Figure, Table } from '../figures.ts';
import type { Environment } from './environment.ts';
import { markdownTable, shortCount, threeDigits } from './format.ts';
import type { Failed, Result } from './heat.ts';
import type { Skipped } from './schedule.ts';

export const REPORT_VERSION = 1;

/** What `--json` writes. */
export interface Report {
  version: number;
  environment: Environment;
  results: Result[];
  skipped: Skipped[];
  failed: Failed[];
  ratios: Figure[];
}

export function toMarkdown({ environment, results, skipped, failed, ratios }: Report): string {
  const { browser, renderer, cpu, cores, bulwark, pixi, phaser } = environment;
  return [
    `Bulwark ${bulwark}, pixi.js ${pixi}, Phaser ${phaser}; ${browser}; ${renderer ?? 'no WebGL2'}; ${cores} x ${cpu}.`,
    ...['sprites', 'artwork', 'camera'].map((name) => drawingTable(results.filter(({ scene }) => scene === name))),
    listOf('Not run', skipped),
    shieldsTable(results.filter(({ scene }) => scene === 'shields')),
    bodiesTable(results.filter(({ scene }) => scene === 'bodies')),
    ratios.map(({ what, figure }) => `- ${what}: ${figure}.`).join('\n'),
    listOf('FAILED', failed),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** The medians of a scene that draws sprites, with a row for each contender: the form in which the docs show them. */
export function summaryTable({ results, failed }: Report, scene: 'artwork' | 'sprites'): Table {
  const entries = [...results, ...failed].filter((entry) => entry.scene === scene);
  const counts = [...new Set(entries.map(({ count }) => count))].sort((a, b) => a - b);
  const times = [
    ['Main thread', 'submitMs'],
    ['Whole frame', 'frameMs'],
  ] as const;
  const cell = (contender: string, count: number, time: 'submitMs' | 'frameMs'): string => {
    const entry = entries.find((each) => each.contender === contender && each.count === count);
    return !entry ? '' : 'reason' in entry ? 'failed' : threeDigits(entry[time].p50);
  };
  return {
    name: 'Median ms',
    head: ['Contender', ...times.flatMap(([label]) => counts.map((count) => `${label} ${shortCount(count)}`))],
    rows: [...new Set(entries.map(({ contender }) => contender))].map((contender) => [
      contender,
      ...times.flatMap(([, time]) => counts.map((count) => cell(contender, count, time))),
    ]),
  };
}

function listOf(verdict: string, entries: (Skipped | Failed)[]): string {
  return entries
    .map(
      ({ scene, contender, count, reason }) =>
        `- ${verdict}: ${scene}, ${contender} at ${shortCount(count)}: ${reason}.`,
    )
    .join('\n');
}

function drawingTable(results: Result[]): string {
  if (results.length === 0) return '';
  return markdownTable(
    [
      `Scene ${results[0].scene}`,
      'Contender',
      'cpuMs p50 / p99 / max',
      'submitMs p50',
      'frameMs p50 / p99 / max',
      'Frames',
    ],
    results.map(({ count, contender, cpuMs, submitMs, frameMs }) => [
      shortCount(count),
      contender,
      spread(cpuMs),
      threeDigits(submitMs.p50),
      spread(frameMs),
      String(frameMs.count),
    ]),
  );
}

function shieldsTable(results: Result[]): string {
  if (results.length === 0) return '';
  return markdownTable(
    ['Bullets against shields', 'Contender', 'ms a tick p50 / p99 / max', 'Fast bullets that tunnel'],
    results.map(({ count, contender, cpuMs, tunnelled, fastBullets }) => [
      shortCount(count),
      contender,
      spread(cpuMs),
      `${tunnelled} of ${fastBullets}`,
    ]),
  );
}

function bodiesTable(results: Result[]): string {
  if (results.length === 0) return '';
  return markdownTable(
    ['Bullets against a tenth as many bodies', 'Contender', 'ms a tick p50 / p99 / max'],
    results.map(({ count, contender, cpuMs }) => [
      shortCount(contender === 'bulwark-tenfold' ? 10 * count : count),
      contender,
      spread(cpuMs),
    ]),
  );
}

function spread({ p50, p99, max }: Summary): string {
  return [p50, p99, max].map(threeDigits).join(' / ');
}
