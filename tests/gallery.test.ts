// The rules of the short examples. tests/browser/examples.spec.ts plays them in the page.
import { execSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix, resolve } from 'node:path';
import { checkDeterminism, jointPath, jointsOn, openReplay, select, startGame } from 'bulwark-engine';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { TITLES } from '../src/app/examples/catalogue.ts';
import { packEngine } from '../src/cli/pack-engine.ts';

const NAMES = [...TITLES.keys()];
const CARTRIDGES = NAMES.filter((name) => name !== 'plain-pixi');
const rulesOf = async (name) => (await (await import(`../examples/gallery/${name}.ts`)).default).rules;

// Node's fetch reads no files.
vi.stubGlobal('fetch', async (url) => new Response(readFileSync(url)));
afterAll(() => vi.unstubAllGlobals());

async function worldAfter(name, ticks, input = {}) {
  const game = startGame(await rulesOf(name), { seed: 1 });
  for (let tick = 0; tick < ticks; tick++) game.step(input);
  return game.world;
}

function burstXs({ events }) {
  const xs = [];
  events.read(0, ({ a: x }) => xs.push(x));
  return xs;
}

test('the page lists every file, and each has a caption and at most 60 lines', () => {
  expect(
    readdirSync('examples/gallery')
      .filter((file) => file.endsWith('.ts'))
      .sort(),
  ).toEqual(NAMES.map((name) => `${name}.ts`).sort());
  for (const name of NAMES) {
    const lines = readFileSync(`examples/gallery/${name}.ts`, 'utf8').trimEnd().split('\n');
    expect(lines.length, name).toBeLessThanOrEqual(60);
    expect(lines[0], name).toMatch(/^\/\/ .+\.$/);
  }
});

test.each(CARTRIDGES)('%s is repeatable under random input', async (name) => {
  checkDeterminism(await rulesOf(name), { options: { seed: 1 }, ticks: name === 'bullets' ? 10 : 180 });
});

test('they do what their captions say', async () => {
  expect((await worldAfter('bullets', 400)).bullets.count).toBe(100_000);
  const [whole, worn] = [await worldAfter('shield', 0), await worldAfter('shield', 300)];
  expect(worn.shield.count()).toBeLessThan(whole.shield.count() - 50);
  expect((await worldAfter('loose-pieces', 70)).terrain.pieces).toHaveLength(1);
  const ashes = (await worldAfter('reactions', 1500)).terrain;
  expect([ashes.materialAt(78, 100), ashes.count('straw') < 200, ashes.count('stone') > 1000]).toEqual([
    null,
    true,
    true,
  ]);
  const { Position, Walker, hero } = await worldAfter('walker', 300, { walk: 1 });
  expect([Position.x[hero] > 190, Position.y[hero], Walker.grounded[hero]]).toEqual([true, 70, 1]);
  const yard = await worldAfter('rigid-bodies', 400);
  expect(yard.Rigid.angle.filter((angle) => Math.abs(angle) > 45).length).toBeGreaterThan(4);
  const { terrain: felled } = await worldAfter('toppling', 190);
  expect([felled.materialAt(22, 100), felled.materialAt(100, 185)]).toEqual([null, 'stone']);
  const { terrain: burnt } = await worldAfter('burning-bridge', 800);
  expect([burnt.materialAt(160, 87), burnt.pieces.some(({ y, width }) => y > 170 && width > 60)]).toEqual([null, true]);
  const lake = await worldAfter('raft', 1200);
  expect([lake.terrain.atRest, lake.Position.y[lake.boulder] > 200]).toEqual([true, true]);
  const bridge = await worldAfter('ropes', 58);
  expect(jointPath(bridge, jointsOn(bridge, bridge.hero)[0]).length).toBeGreaterThan(2);
  const [flat, cratered] = [await worldAfter('grenade', 0), await worldAfter('grenade', 400)];
  expect(cratered.terrain.count()).toBeLessThan(flat.terrain.count() - 300);
});

const RELEASED = readdirSync('tests/fixtures/gallery-v1').flatMap((file) => file.match(/^.*(?=\.json$)/) ?? []);

test.each(RELEASED)('the released replay of %s verifies', async (name) => {
  const replay = readFileSync(`tests/fixtures/gallery-v1/${name}.json`, 'utf8');
  // An example whose rules have changed since has its released source beside its replay.
  const released = resolve(`tests/fixtures/gallery-v1/${name}.ts`);
  const rules = existsSync(released) ? (await import(released)).default.rules : await rulesOf(name);
  expect(openReplay(rules, replay).hash()).toBe(JSON.parse(replay).finalHash);
});

test.each([
  ['particles', 'launch', ({ world }) => burstXs(world).filter((x) => x === 7).length],
  ['shield', 'drop', ({ world: { bombs } }) => bombs.x.slice(0, bombs.count).filter((x) => x === 7).length],
  ['grenade', 'toss', ({ world }) => world.grenades.count],
])('%s answers each of 25 clicks, two ticks apart', async (name, press, countAnswers) => {
  const rules = await rulesOf(name);
  const game = startGame(rules, { seed: 1 });
  for (let tick = 0; tick < 50; tick++) {
    game.step({ x: 7, [press]: tick % 2 === 0 });
  }
  expect([rules.input.presses, countAnswers(game)]).toEqual([[press], 25]);
});

test('one press breaks the glass, whenever it comes', async () => {
  const game = startGame(await rulesOf('rewind'), { seed: 1 });
  for (let tick = 0; tick < 50; tick++) {
    const whole = game.world.terrain.count('glass');
    game.step({ smash: true });
    expect(game.world.terrain.count('glass')).toBeLessThan(whole - 20);
    game.seek(tick);
    game.step({});
  }
});

test.each([
  ['sand-and-water', 'cut', 226, ({ terrain }) => terrain.materialAt(160, 226) === null],
  ['loose-pieces', 'cut', 170, ({ terrain }) => terrain.materialAt(122, 170) === null],
  ['bullets', 'build', 100, ({ walls }) => walls.get(160, 100)],
])('a quick drag in %s is one stroke', async (name, button, y, isMiddleDone) => {
  const game = startGame(await rulesOf(name), { seed: 1 });
  for (const x of [80, 240]) {
    expect(isMiddleDone(game.world)).toBeFalsy();
    game.step({ x, y, [button]: true });
  }
  expect(isMiddleDone(game.world)).toBeTruthy();
});

test.each([
  ['camera', { climb: 1 }],
  ['camera', { climb: -1 }],
  ['walker', { walk: -1, jump: true }],
  ['walker', { walk: 1, jump: true }],
  [
    'two-players',
    [
      { x: -100, y: -100 },
      { x: 100, y: 100 },
    ],
  ],
])('nothing leaves the world of %s under %j', async (name, input) => {
  const world = await worldAfter(name, 600, input);
  for (const entity of select(world, [world.Sprite])) {
    const [x, y] = [world.Position.x[entity], world.Position.y[entity]];
    expect([x >= 0, y >= 0, x < world.width, y < world.height]).not.toContain(false);
  }
});

test('each file that a packed example names is packed too, in that example’s folder', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'bulwark-gallery-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, 'engine.tgz'), packEngine('.').bytes);
  const packed = execSync('tar -tf engine.tgz', { cwd, encoding: 'utf8' }).match(/(?<=^package\/)examples\/\S+/gm);
  const named = packed
    .filter((path) => /\.(ts|html)$/.test(path))
    .flatMap((path) =>
      [...readFileSync(path, 'utf8').matchAll(/(?:new URL\('|from '(?=\.)|src=")([^'"]+)/g)].map(([, file]) => ({
        folder: path.split('/', 2).join('/'),
        file: posix.join(posix.dirname(path), file),
      })),
    );
  expect(named.map(({ file }) => file)).toContain('examples/gallery/sprite-sheet.png');
  expect(named.filter(({ folder, file }) => !packed.includes(file) || !file.startsWith(folder))).toEqual([]);
});
