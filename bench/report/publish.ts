// Turns the report into the chart, and into what stands between the marks <!-- figures: NAME --> and <!-- end --> in the docs.
import { readFileSync, writeFileSync } from 'node:fs';
import { isSoftwareRenderer } from '../../src/render/pick-renderer.ts';
import { COMPARISON_HEAD } from '../compare.ts';
import { markdownTable } from '../format.ts';
import { type PartName, REPORT_PARTS } from '../parts.ts';
import type { Figure, Table } from '../run.ts';
import { drawChart } from './chart.ts';

export const REPORT_PATH = 'docs/figures.json';
const CHART_PATH = 'docs/images/speed.svg';
const PAGES = ['README.md', 'docs/performance.md', 'docs/siege.md', 'docs/diggers.md'];
const MARKED = /(<!-- figures: (\w+) -->)[\s\S]*?(<!-- end -->)/g;

/** The README's rows, each as its part and the words that its figure starts with. */
const HEADLINES: [PartName, string][] = [
  ['artwork', 'Full-colour sprites on WebGL, main thread: against Pixi'],
  ['artwork', 'Full-colour sprites on WebGL, main thread: against Phaser'],
  ['artwork', 'Full-colour sprites on WebGL, whole frame: against Pixi'],
  ['artwork', 'Full-colour sprites on the canvas'],
  ['sprites', 'One-colour sprites on WebGL, main thread: Bulwark moved by SIMD'],
  ['simulation', 'A Storm tick at 1,000,000'],
  ['ramp', 'The largest Storm'],
  ['terrain', 'A tick of 2048x1024'],
  ['rigid', 'A step of 1,000 boxes'],
  ['online', 'A second of the busiest'],
];

/** The rows of the table beside an earlier commit, each as its part and what the name of its cost matches. */
const COMPARED: [PartName, RegExp][] = [
  ['artwork', /^bulwark-\w+ in artwork at 100k: whole frame/],
  ['collision', /^(\w+-(24|60) .*whole frame|bulwark.*main thread)/],
  ['frames', /^(Avalanche|Siege).*: draw/],
  ['simulation', /^(A Storm tick at 1[0,]*0, |Storm at 100,000: (8|a plain))/],
  ['terrain', /^(A tick of 2048|A further|A tick at rest|A drop|A dam.*a plain|`fillImage`)/],
  ['site', /^Download .*webgl/],
  ['replay', /^From the welcome/],
];

interface MeasuredPart {
  command: string;
  /** With "-dirty" if the working tree differed from it in more than the docs. */
  commit: string;
  date: string;
  machine: string;
  /** With the renderer behind WebGL2. */
  browser: string | undefined;
  figures: Figure[];
  tables: Table[];
  /** If an earlier commit took turns with it: that, and a row of the comparison for each cost. */
  against?: { commit: string; rows: string[][] };
}

export type FiguresReport = Partial<Record<PartName, MeasuredPart>>;

/** Puts these parts into the report, and rewrites the docs from it. The other parts keep their figures. */
export function publish(measured: FiguresReport): void {
  const all: FiguresReport = { ...JSON.parse(readFileSync(REPORT_PATH, 'utf8')), ...measured };
  const report = Object.fromEntries(REPORT_PARTS.flatMap((name) => (all[name] ? [[name, all[name]]] : [])));
  writeFileSync(REPORT_PATH, `${JSON.stringify(report, null, 2)}\n`);
  for (const [path, text] of Object.entries(publishedFiles(report))) writeFileSync(path, text);
}

/** The text that each published file should have. */
export function publishedFiles(report: FiguresReport): Record<string, string> {
  const files: Record<string, string> = {};
  const { artwork } = report;
  if (artwork) files[CHART_PATH] = drawChart(artwork.tables[0], !isSoftwareRenderer(artwork.browser ?? ''));
  for (const path of PAGES) {
    files[path] = readFileSync(path, 'utf8').replace(MARKED, (_, start, name, end) =>
      [start, block(report, name), end].join('\n\n'),
    );
  }
  return files;
}

export function formatPart({ figures, tables }: MeasuredPart): string {
  return [{ head: ['What', 'Figure'], rows: figures.map(cells) }, ...tables]
    .filter(({ rows }) => rows.length > 0)
    .map(({ head, rows }) => markdownTable(head, rows))
    .join('\n\n');
}

function block(report: FiguresReport, name: string): string {
  if (name === 'headlines') return headlines(report);
  if (name === 'against') return compared(report);
  if (name === 'runs') return runs(report);
  const part = report[name as PartName];
  return part ? formatPart(part) : `This is not measured yet: run \`npm run bench -- ${name} --publish\`.`;
}

const cells = ({ what, figure }: Figure): string[] => [what, figure];

function headlines(report: FiguresReport): string {
  const rows = HEADLINES.flatMap(([name, words]) => {
    const found = report[name]?.figures.find(({ what }) => what.startsWith(words));
    return found ? [[...cells(found), `\`${name}\``]] : [];
  });
  return markdownTable(['What', 'Figure', 'Part'], rows);
}

function compared(report: FiguresReport): string {
  const rows = COMPARED.flatMap(([name, pattern]) => {
    const { commit = '', rows: all = [] } = report[name]?.against ?? {};
    return all.filter(([cost]) => pattern.test(cost)).map((row) => [...row.slice(0, -1), commit]);
  });
  return markdownTable([...COMPARISON_HEAD.slice(0, -1), 'Against'], rows);
}

function runs(report: FiguresReport): string {
  const parts = Object.values(report);
  const each = (field: 'machine' | 'browser'): string =>
    [...new Set(parts.flatMap((part) => part[field] ?? []))].join('; ');
  const rows = parts.map(({ command, commit, date }) => [`\`${command}\``, commit, date]);
  return `The machine: ${each('machine')}. The browser: ${each('browser')}.\n\n${markdownTable(['Command', 'Commit', 'Date'], rows)}`;
}
