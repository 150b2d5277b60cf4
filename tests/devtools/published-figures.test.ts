// The docs say only what the committed report does.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCommand } from '../../bench/command.ts';
import { REPORT_PARTS } from '../../bench/parts.ts';
import { MAIN_COUNT } from '../../bench/peers/protocol.ts';
import { publishedFiles, REPORT_PATH } from '../../bench/report/publish.ts';

const read = (path) => readFileSync(path, 'utf8');
const report = JSON.parse(read(REPORT_PATH));
const [SPEED] = read('README.md').split('\n## Speed\n')[1].split('\n## ');

/** The lines with a number that are not, word for word, a row of the part that they name. */
function findUnfounded(section) {
  return section.split('\n').filter((line) => {
    const [, what, figure, part] = line.split('|').map((cell) => cell.trim());
    const isRow = report[part?.slice(1, -1)]?.figures.some((row) => row.what === what && row.figure === figure);
    return !isRow && /\d/.test(line.replace(`row is for ${MAIN_COUNT.toLocaleString('en-US')} of them`, ''));
  });
}

test('the chart and the tables are what the report gives, or "npm run bench -- --publish" is due', () => {
  for (const [path, text] of Object.entries(publishedFiles(report))) expect(read(path), path).toBe(text);
});

test('each figure in the README’s speed section is its own row of the report', () => {
  expect(SPEED.match(/` +\|$/gm)).toHaveLength(10);
  expect(findUnfounded(SPEED)).toEqual([]);
});

test('a figure from another row of the report, or one in a sentence, would not pass', () => {
  const [first, second] = report.artwork.figures;
  expect(findUnfounded(SPEED.replace(first.figure, second.figure))).toHaveLength(1);
  expect(findUnfounded(`${SPEED}\nIt takes ${first.figure}.`)).toHaveLength(1);
});

test('each part of the report has a command that measures it again', () => {
  for (const [name, { command }] of Object.entries(report)) {
    expect(REPORT_PARTS).toContain(name);
    expect(readCommand(command.replace('npm run bench -- ', '').split(' '))?.parts).toEqual([name]);
  }
});
