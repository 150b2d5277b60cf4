import { Bitmap, type Picture } from 'bulwark-engine';
import { expect, test } from 'vitest';
import { ALIEN_EXPLOSION, BAT, IMP, WATCHER } from '../../../assets/invaders/aliens.ts';
import { CANNON, WRECK } from '../../../assets/invaders/cannon.ts';
import { SAUCER, SAUCER_EXPLOSION } from '../../../assets/invaders/saucer.ts';

function sizeOf(picture: Picture): number[] {
  const { width, height } = Bitmap.fromPicture(picture);
  return [width, height];
}

test.each([
  ['bat', BAT, 12, 8],
  ['watcher', WATCHER, 11, 8],
  ['imp', IMP, 8, 8],
  ['saucer', [SAUCER], 16, 7],
  ['cannon', [CANNON], 13, 8],
])('the %s fills its body box, with a lit pixel in every column of every pose', (_, poses, width, height) => {
  expect(new Set(poses.map(String)).size).toBe(poses.length);
  for (const pose of poses) {
    expect(sizeOf(pose)).toEqual([width, height]);
    for (let x = 0; x < width; x++) expect(pose.map((row) => row[x])).toContain('#');
  }
});

test('explosions and wrecks have their sizes', () => {
  expect([ALIEN_EXPLOSION, ...WRECK].map(sizeOf)).toEqual(Array(3).fill([13, 8]));
  expect(sizeOf(SAUCER_EXPLOSION)).toEqual([21, 8]);
});
