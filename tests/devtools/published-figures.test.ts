// The docs say only what the committed report does.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findRatios } from '../../bench/peers/ratios.ts';
import { PARTS, REPORT_PATH } from '../../bench/report/parts.ts';
import { publish } from '../../bench/report/publish.ts';

const read = (path) => readFileSync(path, 'utf8');
const report = JSON.parse(read(REPORT_PATH));
const numbersIn = (text) => text.match(/\d(?:[\d,.]*\d)?/g) ?? [];

test('the chart and the tables are what the report gives, or "npm run bench:report -- --publish" is due', () => {
  for (const [path, text] of Object.entries(publish(report))) expect(read(path), path).toBe(text);
});

test('each number in the README’s speed section is in the report, in a part that has its command', () => {
  const [section] = read('README.md').split('\n## Speed\n')[1].split('\n## ');
  const known = new Set(
    Object.values(report).flatMap(({ figures, command }) => command && numbersIn(JSON.stringify(figures))),
  );
  expect(numbersIn(section).length).toBeGreaterThan(8);
  expect(numbersIn(section).filter((number) => !known.has(number))).toEqual([]);
});

test('each part’s command is a script that runs its file', () => {
  const { scripts } = JSON.parse(read('package.json'));
  for (const [script, file] of Object.values(PARTS)) expect(scripts[script]).toContain(`lib/bench/${file}`);
});

test('a ratio is against a peer’s fastest way, says who loses, and is left out if one of the ways has no result', () => {
  const results = Object.entries({
    'bulwark-webgl': [2, 60],
    'pixi-particles': [7, 50],
    'phaser-images': [90, 100],
  }).map(([contender, [cpu, frame]]) => ({
    scene: 'artwork',
    contender,
    count: 1e5,
    cpuMs: { p50: cpu },
    frameMs: { p50: frame },
  }));
  const figures = () => findRatios(results).map(({ figure }) => figure);
  expect(figures()).toEqual(['3.5x less time: 2 ms against 7', '1.20x more time: 60 ms against 50']);
  results.push({ ...results[2], contender: 'phaser-gpu-layer', cpuMs: { p50: 12 } });
  expect(figures()[1]).toBe('6.0x less time: 2 ms against 12');
});
