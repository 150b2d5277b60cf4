import { readFileSync } from 'node:fs';
import { atlasSheet, decodePng } from 'bulwark-engine/sheets';
import { expect, test } from 'vitest';
import { hullColors, hullRows } from '../../../assets/siege/hull.ts';
import { tileColors } from '../../../assets/siege/palette.ts';
import { contrast } from '../contrast.ts';

const read = (name) => readFileSync(new URL(`../../../assets/siege/${name}`, import.meta.url));
const sheet = atlasSheet(decodePng(read('sprites.png')), JSON.parse(read('sprites.json').toString()));

/** The names of the animations, by their frames' count and size. */
const ANIMATIONS = {
  '17 of 32x32': 'tile',
  '3 of 32x32': 'crack',
  '1 of 40x40': 'tile-glow',
  '2 of 72x72': 'ring',
  '1 of 32x32': 'tile-ghost',
  '1 of 36x22': 'parachute',
  '2 of 18x12': 'gun-single gun-twin gun-flak gun-mortar gun-beam gun-storm',
  '4 of 48x56': 'core core-hurt',
  '1 of 48x56': 'core-dead',
  '2 of 24x16': 'raider bomber',
  '4 of 16x12': 'crawler armoured',
  '4 of 20x12': 'mole',
  '2 of 9x7': 'gnat',
  '4 of 24x24': 'heart',
  '1 of 4x4': 'bullet',
  '1 of 3x3': 'pellet',
  '1 of 2x2': 'spark dot',
  '1 of 5x5': 'flak-shell',
  '1 of 7x7': 'mortar-shell',
  '2 of 7x11': 'bomb',
  '2 of 11x11': 'plasma',
  '5 of 16x16': 'burst-small',
  '6 of 32x32': 'burst',
  '7 of 64x64': 'burst-large',
  '5 of 56x56': 'pop',
  '4 of 8x8': 'smoke',
  '3 of 7x7': 'star',
  '1 of 16x16': 'arrow',
  '1 of 24x24': 'icon-shield icon-sand icon-dig icon-drop',
};

/** The colours of the band of a tile that its number crosses, the commonest first. */
function colorsOfNumberBand({ x: left, y: top }) {
  const { data, width } = sheet.image;
  const counts = new Map();
  for (let y = top + 8; y < top + 22; y++) {
    for (let x = left + 2; x < left + 30; x++) {
      const at = 4 * (y * width + x);
      const color = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
      counts.set(color, (counts.get(color) ?? 0) + 1);
    }
  }
  return [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a));
}

test('the sheet holds every animation at its size, with no empty frame', () => {
  for (const [shape, names] of Object.entries(ANIMATIONS)) {
    for (const name of names.split(' ')) {
      const { frames } = sheet.animation(name);
      for (const index of frames) {
        const { width, height } = sheet.frames[index];
        expect(`${frames.length} of ${width}x${height}`, name).toBe(shape);
        expect(sheet.mask(index).count(), name).toBeGreaterThan(0);
      }
    }
  }
});

test("each tile has its rank's colour, and digits with a contrast of 4.5 to 1 on it", () => {
  for (const [rank, index] of sheet.animation('tile').frames.entries()) {
    const faceAndDigits = colorsOfNumberBand(sheet.frames[index]).slice(0, 2);
    expect(faceAndDigits, `rank ${rank}`).toContain(tileColors[rank]);
    expect(contrast(...faceAndDigits), `rank ${rank}`).toBeGreaterThanOrEqual(4.5);
  }
});

test('the hull is one symmetric piece of known materials', () => {
  expect(hullRows.map((row) => row.length)).toEqual(Array(22).fill(64));
  expect(hullRows.map((row) => [...row].reverse().join(''))).toEqual(hullRows);
  const cells = hullRows.map((row) => [...row]);
  const eraseFrom = (x, y) => {
    if (!(cells[y]?.[x] in hullColors)) return;
    cells[y][x] = '.';
    for (const step of [-1, 1]) {
      eraseFrom(x + step, y);
      eraseFrom(x, y + step);
    }
  };
  eraseFrom(32, 11);
  expect(cells.map((row) => row.join(''))).toEqual(Array(22).fill('.'.repeat(64)));
});
