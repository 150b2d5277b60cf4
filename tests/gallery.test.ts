// The rules of the short examples. tests/browser/examples.spec.ts plays them in the page.
import { readdirSync, readFileSync } from 'node:fs';
import { checkDeterminism, startGame } from 'bulwark-engine';
import { afterAll, expect, test, vi } from 'vitest';
import { TITLES } from '../src/app/examples/catalogue.ts';

const NAMES = [...TITLES.keys()];
const rulesOf = async (name) => (await (await import(`../examples/gallery/${name}.ts`)).default).rules;

// Node's fetch reads no files.
vi.stubGlobal('fetch', async (url) => new Response(readFileSync(url)));
afterAll(() => vi.unstubAllGlobals());

async function worldAfter(name, ticks, input = {}) {
  const game = startGame(await rulesOf(name), { seed: 1 });
  for (let tick = 0; tick < ticks; tick++) game.step(input);
  return game.world;
}

test('the page lists every file, and each has a caption and at most 60 lines', () => {
  expect(readdirSync('examples/gallery').sort()).toEqual(NAMES.map((name) => `${name}.ts`).sort());
  for (const name of NAMES) {
    const lines = readFileSync(`examples/gallery/${name}.ts`, 'utf8').trimEnd().split('\n');
    expect(lines.length, name).toBeLessThanOrEqual(60);
    expect(lines[0], name).toMatch(/^\/\/ .+\.$/);
  }
});

test.each(NAMES.filter((name) => name !== 'plain-pixi'))('%s is repeatable under random input', async (name) => {
  checkDeterminism(await rulesOf(name), { options: { seed: 1 }, ticks: name === 'bullets' ? 10 : 180 });
});

test('they do what their captions say', async () => {
  expect((await worldAfter('bullets', 400)).bullets.count).toBe(100_000);
  const [whole, worn] = [await worldAfter('shield', 0), await worldAfter('shield', 300)];
  expect(worn.shield.count()).toBeLessThan(whole.shield.count() - 50);
  expect((await worldAfter('loose-pieces', 70)).terrain.pieces).toHaveLength(1);
  const { Position, Walker, hero } = await worldAfter('walker', 300, { walk: 1 });
  expect([Position.x[hero] > 190, Position.y[hero], Walker.grounded[hero]]).toEqual([true, 70, 1]);
  const [flat, cratered] = [await worldAfter('grenade', 0), await worldAfter('grenade', 400)];
  expect(cratered.terrain.count()).toBeLessThan(flat.terrain.count() - 300);
});
