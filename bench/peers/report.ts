import type { Summary } from '../../src/devtools/statistics.ts';
import type { Environment } from './environment.ts';
import { markdownTable, shortCount, threeDigits } from './format.ts';
import type { Result } from './heat.ts';
import { type Skipped, TARGET_COUNT } from './schedule.ts';
import type { Judgement } from './targets.ts';

export const REPORT_VERSION = 1;

/** What `--json` writes. */
export interface Report {
  version: number;
  environment: Environment;
  results: Result[];
  skipped: Skipped[];
  targets: Judgement[];
}

export function toMarkdown({ environment, results, skipped, targets }: Report): string {
  const { browser, renderer, cpu, cores, bulwark, pixi, phaser } = environment;
  return [
    `Bulwark ${bulwark}, pixi.js ${pixi}, Phaser ${phaser}; ${browser}; ${renderer ?? 'no WebGL2'}; ${cores} x ${cpu}.`,
    ...['sprites', 'artwork', 'camera'].map((name) => drawingTable(results.filter(({ scene }) => scene === name))),
    skipped
      .map(
        ({ scene, contender, count, reason }) =>
          `- Not run: ${scene}, ${contender} at ${shortCount(count)}: ${reason}.`,
      )
      .join('\n'),
    shieldsTable(results.filter(({ scene }) => scene === 'shields')),
    bodiesTable(results.filter(({ scene }) => scene === 'bodies')),
    markdownTable(
      [`Medians, sprites at ${shortCount(TARGET_COUNT)}`, 'Measured', 'Target', 'Outcome'],
      targets.map(({ what, figure, target, outcome }) => [what, figure, target, outcome]),
    ),
  ]
    .filter(Boolean)
    .join('\n\n');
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
