import { expect, test } from 'vitest';
import { DEFAULT_SCENES, SCENES } from '../../src/app/bench/catalogue.ts';
import { Playthrough } from '../../src/devtools/benchmark/playthrough.ts';
import type { Scene } from '../../src/devtools/index.ts';

function play(scene: Scene, frames: number): { hash: string; tick: number; restarts: number } {
  const playthrough = new Playthrough(scene);
  let restarts = 0;
  while (playthrough.frame < frames) {
    restarts += Number(playthrough.restartIfOver());
    playthrough.step();
  }
  return { hash: playthrough.game.hash(), tick: playthrough.game.tick, restarts };
}

test('the games offer their scenes, and a million is off by default', () => {
  expect(DEFAULT_SCENES.map(({ id }) => id)).toEqual([
    '2048',
    'diggers',
    'invaders',
    'avalanche',
    'siege',
    'storm-1k',
    'storm-10k',
    'storm-100k',
  ]);
  expect(SCENES.map(({ id }) => id)).toContain('storm-1m');
});

test.each(DEFAULT_SCENES)('$name plays the same every time', (scene) => {
  const first = play(scene, 100);
  expect(first.tick).toBeGreaterThan(0);
  expect(play(scene, 100)).toEqual(first);
});

test('a lost game starts again, so a long run never measures a still picture', () => {
  expect(play(DEFAULT_SCENES[0], 7200).restarts).toBeGreaterThan(0);
});
