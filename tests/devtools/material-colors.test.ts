import { expect, test } from 'vitest';
import { tellApart } from '../../src/devtools/overlay/material-colors.ts';
import { FIRST_MATERIALS as MATERIALS } from '../../src/games/sandbox/materials.ts';

const rgbOf = (color) => [color >> 16, (color >> 8) & 0xff, color & 0xff];

test('the Materials layer shows water blue and sand yellow, in whatever order they come', () => {
  for (const names of [Object.keys(MATERIALS), Object.keys(MATERIALS).reverse()]) {
    const shown = tellApart(names.map((name) => MATERIALS[name].color)).map(rgbOf);
    const [water, sand] = ['water', 'sand'].map((name) => shown[names.indexOf(name)]);
    expect([water[2] > water[0] + 80, Math.min(sand[0], sand[1]) > sand[2] + 40]).toEqual([true, true]);
  }
});

test('materials of one colour are told apart', () => {
  const shown = tellApart(Array(15).fill(0x8a5a2b)).map(rgbOf);
  const gaps = shown.flatMap((a, i) => shown.slice(0, i).map((b) => Math.hypot(...a.map((part, j) => part - b[j]))));
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(50);
});
