// A new user's first hour: `bulwark new` from the packed file, and then that project's own commands.
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serve } from '../../lib/src/cli/serve.js';
import { inMatch, invite, test } from './online.ts';
import { packedFile, runIn } from './packed.ts';
import { expect, fingers, PHONE, press, runFrames, takeOverFrames } from './site.ts';

test.describe.configure({ mode: 'serial' });

let project = '';
const run = (command, cwd = project) => runIn(cwd, command);
const read = (path) => readFileSync(join(project, path), 'utf8');

function edit(path, from, to) {
  expect(read(path)).toContain(from);
  writeFileSync(join(project, path), read(path).replace(from, to));
}

async function startDevServer() {
  const vite = createRequire(join(project, 'package.json')).resolve('vite');
  const { createServer } = await import(pathToFileURL(vite).href);
  return (await createServer({ root: project, logLevel: 'silent', server: { host: '127.0.0.1', port: 0 } })).listen();
}

test.beforeAll(() => {
  test.setTimeout(180_000);
  const home = mkdtempSync(join(process.env.BULWARK_SCRATCH, 'newcomer-'));
  cpSync(packedFile(), join(home, 'engine.tgz'));
  run('tar -xzf engine.tgz', home);
  run('node package/lib/src/cli/main.js new "My Game"', home);
  // The project must need neither the engine that wrote it nor the place where it was written.
  for (const name of ['package', 'engine.tgz']) rmSync(join(home, name), { recursive: true });
  project = join(home, 'moved');
  renameSync(join(home, 'My Game'), project);
  // Our lock file holds it to the versions that npm already has.
  cpSync('package-lock.json', join(project, 'package-lock.json'));
  run('npm install --prefer-offline --no-audit');
  edit('src/main.ts', "input: 'page'", '$&, options: { seed: 1 }');
});

test('its tests pass, and its build has no hot code and plays by touch', async ({ browser }) => {
  expect(JSON.parse(read('package-lock.json')).packages['node_modules/bulwark-engine'].resolved).toMatch(
    /^file:vendor\//,
  );
  expect(run('npm test')).toContain('4 passed');
  run('npm run build');
  const built = readdirSync(join(project, 'dist/assets')).map((name) => read(`dist/assets/${name}`));
  const has = (text) => built.some((code) => code.includes(text));
  const texts = ['Drag to dig', 'Save again', 'vite:beforeUpdate', 'will not replay'];
  expect(texts.filter(has)).toEqual(['Drag to dig']);
  // The overlay has the check's button, and is fetched only when it is opened.
  const withCheck = built.filter((code) => code.includes('last bit differs'));
  expect(withCheck.map((code) => code.includes('Check determinism'))).toEqual([true]);

  const { address, server } = await serve(join(project, 'dist'));
  const page = await browser.newPage(PHONE);
  try {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await takeOverFrames(page);
    await page.goto(address);
    await page.waitForFunction(() => window.player, null, { polling: 30 });
    await runFrames(page, 2);
    const [pond, seed] = await page.evaluate(() => {
      const { stage, game } = player;
      const box = stage.canvas.getBoundingClientRect();
      const onPage = ({ x, y }) => [box.x + (x * box.width) / stage.width, box.y + (y * box.height) / stage.height];
      const { x, y } = game.world.seeds;
      return [stage.camera.toScreen(480, 100), stage.camera.toScreen(x[0], y[0] - 12)].map(onPage);
    });
    const touch = await fingers(page);
    for (const [type, ...points] of [['Start', pond], ['Move', seed], ['End']]) {
      await touch(type, ...points);
      await runFrames(page, 2);
    }
    await page.evaluate(() => runFrames(100, 100));
    expect(await page.evaluate(() => player.game.describe())).toMatchObject({ score: 1, hasBegun: true });
    expect(errors).toEqual([]);
  } finally {
    await page.close();
    server.close();
  }
});

test('under its dev server, a friend joins by the link and digs too', async ({ page, friend }) => {
  const server = await startDevServer();
  try {
    await page.goto(server.resolvedUrls.local[0]);
    const other = await friend(await invite(page, 'Zoë'));
    await inMatch(other);
    await other.keyboard.down('ArrowDown');
    await page.waitForFunction(() => player.game.world.spades[1].y > 150);
    expect(await page.evaluate(() => player.game.world.spades[0].y)).toBe(100);
  } finally {
    await server.close();
  }
});

test('under its dev server, a saved rule gives the same tick a new result, and no error loses the game', async ({
  browser,
}) => {
  const server = await startDevServer();
  // Not the shared page, on which any error fails the test.
  const page = await browser.newPage();
  const now = () =>
    page.evaluate(() => ({ ...player.game.describe(), tick: player.game.tick, hash: player.game.hash(), visit }));
  const save = async (...change) => {
    // Vite's watcher drops a change that comes within 50 ms of the file's last.
    await page.waitForTimeout(100);
    await page.evaluate(() => Object.assign(window, { old: player }));
    edit(...change);
    await page.waitForFunction(() => player !== old);
    await expect(page.locator('[role=alert], vite-error-overlay')).toHaveCount(0);
    await expect(page.locator('.bulwark')).toHaveCount(1);
    return now();
  };
  const [rules, view, dig] = ['src/rules.ts', 'src/view.ts', 'round.hasBegun = true;'];
  try {
    await page.goto(server.resolvedUrls.local[0]);
    await page.waitForFunction(() => window.player);
    await page.evaluate(() => {
      window.visit = Math.random();
      player.setPaused(true);
      player.seek(0);
      for (let tick = 0; tick < 300; tick++) player.game.step({ x: 300 + tick, y: 130, dig: tick >= 20 });
    });
    const first = await now();

    // As the very first update, which Vite is apt to answer with a reload.
    edit(rules, dig, 'round.hasBegun = = true;');
    await expect(page.locator('vite-error-overlay')).toContainText('rules.ts');
    expect(await save(rules, '= = true', '= true')).toEqual(first);

    const wide = await save(rules, 'SPADE_RADIUS_PX = 5', 'SPADE_RADIUS_PX = 9');
    expect(wide).toMatchObject({ tick: 300, visit: first.visit });
    expect(wide.ground).toBeLessThan(first.ground - 1000);

    expect(await save(view, 'Drag to dig', 'Dig')).toEqual(wide);
    expect(await page.evaluate(() => player.game === old.game)).toBe(true);

    const faults = [
      [rules, dig, `${dig} throw new Error('No digging');`, /threw at tick 20.*No digging/s],
      [rules, 'drink, keepTime', 'drink, keepTme', /could not be loaded.*keepTme is not defined/s],
      [view, 'createCloud());', 'createClod());', /could not start.*createClod is not defined/s],
      [view, 'drawPlants(garden', 'drawPants(garden', /stopped on an error.*drawPants is not defined/s],
    ];
    for (const [file, good, bad, message] of faults) {
      await page.waitForTimeout(100);
      edit(file, good, bad);
      await expect(page.getByRole('alert')).toContainText(message);
      expect(await save(file, bad, good)).toEqual(wide);
    }

    // The view has called Math.sin all along, unblamed. These rules play on, with a warning until they are mended.
    edit(rules, dig, `${dig} Math.sin(x); y ** 1.5; if (garden.tick === 99) round.score = 0 / 0;`);
    const warning =
      /"dig" uses \*\*.*"dig" calls Math.sin at tick 20.*sinDegrees.*"dig" leaves NaN in round.score at tick 99/s;
    await expect(page.getByRole('alert')).toContainText(warning);
    await page.waitForFunction(() => Number.isNaN(player.game.describe().score));
    expect(await save(rules, / Math.sin.*/.exec(read(rules))[0], '')).toEqual(wide);

    const late = `if (garden.tick === 305) throw new Error('Too late');`;
    await save(rules, 'if (dig) {', `${late} if (dig) {`);
    await press(page, 'Space');
    await expect(page.getByRole('alert')).toContainText('Too late');
    expect(await save(rules, late, '')).toMatchObject({ tick: 305, visit: first.visit });
    await press(page, 'Space');
    await page.waitForFunction(() => player.game.tick > 310);
    await save(view, "'Dig", "'Drag to dig");
    expect(await page.evaluate(() => player.paused)).toBe(false);
  } finally {
    await page.close();
    await server.close();
  }
});
