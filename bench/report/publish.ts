// Turns the report into the chart, and into what stands between the marks <!-- figures: NAME --> and <!-- end --> in the docs.
import { readFileSync } from 'node:fs';
import { isSoftwareRenderer } from '../../src/render/pick-renderer.ts';
import type { Figure } from '../figures.ts';
import { markdownTable } from '../peers/format.ts';
import { drawChart } from './chart.ts';
import type { FiguresReport, MeasuredPart, PartName } from './parts.ts';

const CHART_PATH = 'docs/images/speed.svg';
const PAGES = ['README.md', 'docs/performance.md'];
const MARKED = /(<!-- figures: ([\w ]+) -->)[\s\S]*?(<!-- end -->)/g;

/** The README's rows, each as its part and the words that its figure starts with. */
const HEADLINES: [PartName, string][] = [
  ['artwork', 'Full-colour sprites on WebGL, main thread: against Pixi'],
  ['artwork', 'Full-colour sprites on WebGL, main thread: against Phaser'],
  ['artwork', 'Full-colour sprites on WebGL, whole frame: against Pixi'],
  ['artwork', 'Full-colour sprites on the canvas'],
  ['sprites', 'One-colour sprites on WebGL, main thread: Bulwark moved by SIMD'],
  ['simulation', 'A Storm tick at 1,000,000'],
  ['release', 'The largest Storm'],
  ['terrain', 'A tick of 2048x1024'],
];

/** The text that each published file should have. */
export function publish(report: FiguresReport): Record<string, string> {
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

function block(report: FiguresReport, name: string): string {
  if (name === 'headlines') return headlines(report);
  if (name === 'runs') return runs(report);
  const part = report[name as PartName];
  if (!part) return `This is not measured yet: run \`npm run bench:report -- ${name}\`.`;
  const tables = part.tables.map(({ name, head, rows }) => markdownTable([name, ...head.slice(1)], rows));
  return [
    ...(part.figures.length > 0 ? [markdownTable(['What', 'Figure'], part.figures.map(cells))] : []),
    ...tables,
  ].join('\n\n');
}

const cells = ({ what, figure }: Figure): string[] => [what, figure];

function headlines(report: FiguresReport): string {
  const rows = HEADLINES.flatMap(([name, words]) => {
    const found = report[name]?.figures.find(({ what }) => what.startsWith(words));
    return found ? [[...cells(found), `\`${name}\``]] : [];
  });
  return markdownTable(['What', 'Figure', 'Part'], rows);
}

function runs(report: FiguresReport): string {
  const parts = Object.entries<MeasuredPart>(report);
  const each = (field: 'machine' | 'browser'): string =>
    [...new Set(parts.flatMap(([, part]) => part[field] ?? []))].join('; ');
  const rows = parts.map(([name, { command, commit, date, seconds }]) => [
    `\`${name}\``,
    `\`${command}\``,
    commit,
    date,
    String(seconds),
  ]);
  return `The machine: ${each('machine')}. The browser: ${each('browser')}.\n\n${markdownTable(['Part', 'Command', 'Commit', 'Date', 'Seconds'], rows)}`;
}
