// Packs the library, installs it in an empty folder, and uses it from there as an outsider would.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { serve } from '../../lib/src/cli/serve.js';
import { packedFile, runIn } from './packed.ts';
import { button, download, expect, open, pointIn, press, screenPixels, test } from './site.ts';

test.describe.configure({ mode: 'serial' });

let folder = '';
const servers = [];
const run = (command, cwd = folder) => runIn(cwd, command);
const tool = (name) => `"${resolve('node_modules/.bin', name)}"`;

function fixSeed(example) {
  const main = join(folder, example, 'src/main.ts');
  writeFileSync(main, readFileSync(main, 'utf8').replace("input: 'page'", '$&, options: { seed: 1 }'));
}

async function buildAndOpen(page, example) {
  run(`${tool('vite')} build ${example}`);
  const { address, server } = await serve(join(folder, example, 'dist'));
  servers.push(server);
  await page.goto(address);
}

test.beforeAll(() => {
  test.setTimeout(180_000);
  folder = mkdtempSync(join(process.env.BULWARK_SCRATCH, 'outsider-'));
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  const tarball = 'bulwark-engine.tgz';
  cpSync(packedFile(), join(folder, tarball));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  const peers = Object.keys(manifest.peerDependencies).map((name) => `${name}@${manifest.devDependencies[name]}`);
  run(`npm install --prefer-offline --no-audit ./${tarball} ${peers.join(' ')}`);
  run(`${tool('publint')} run --strict ${tarball}`);
  for (const example of ['artillery', 'gallery']) {
    cpSync(join('examples', example), join(folder, example), {
      recursive: true,
      filter: (path) => !path.includes('node_modules'),
    });
  }
});

test.afterAll(() => {
  for (const server of servers) server.close();
});

test('the headless entries load in plain Node without Pixi, and the examples pass the declarations', () => {
  const script = `
    import { register } from 'node:module';
    register('data:text/javascript,export function resolve(name, context, next) { if (name.includes("pixi")) throw new Error(name); return next(name, context); }');
    const [{ startGame }, { classic }] = await Promise.all([import('bulwark-engine'), import('bulwark-engine/games')]);
    console.log(String(startGame(classic, { seed: 7, size: 5 }).describe().board.length));`;
  writeFileSync(join(folder, 'headless.js'), script);
  expect(run('node headless.js').trim()).toBe('5');
  const flags = '--noEmit --strict --skipLibCheck --module nodenext --target es2022 --allowImportingTsExtensions';
  const gallery = readdirSync(join(folder, 'gallery'))
    .filter((name) => name.endsWith('.ts'))
    .map((name) => `gallery/${name}`);
  const files = ['artillery/src/main.ts', ...gallery];
  expect(run(`${tool('tsc')} ${flags} ${files.join(' ')}`)).toBe('');
});

test('artillery plays: a crater, a dropped tank and a winner, with the overlay and a replay that verifies', async ({
  page,
}) => {
  fixSeed('artillery');
  await buildAndOpen(page, 'artillery');
  await page.waitForFunction(() => window.player);
  const battle = () => page.evaluate(() => player.game.describe());
  const start = await battle();
  await page.keyboard.down('ArrowDown');
  await page.waitForFunction(() => player.game.world.Tank.power[player.game.world.tanks[0]] === 10);
  await page.keyboard.up('ArrowDown');
  await press(page, 'Space', 'F3');
  await expect.poll(async () => (await battle()).player).toBe(1);
  await expect(page.getByRole('region', { name: 'Debug overlay' })).toContainText('dropTanks');
  expect((await battle()).ground).toBeLessThan(start.ground - 1000);

  // Both fire straight up with little power, and dig themselves in.
  await page.evaluate(() => {
    const { game } = player;
    const { turn, Tank, tanks } = game.world;
    while (!turn.over) {
      const [degrees, power] = [Tank.degrees[tanks[turn.player]], Tank.power[tanks[turn.player]]];
      game.step({ left: degrees < 90, right: degrees > 90, down: true, fire: degrees === 90 && power === 10 });
    }
  });
  const end = await battle();
  expect([end.tanks.some(({ health }) => health === 0), end.tanks.some(({ y }, i) => y > start.tanks[i].y)]).toEqual([
    true,
    true,
  ]);

  await button(page, 'Replay').click();
  writeFileSync(join(folder, 'battle.json'), await download(page, 'Save as file'));
  run(`${tool('vite')} build artillery --ssr src/rules.ts --outDir headless`);
  const verdict = run('npx --no-install bulwark verify --rules artillery/headless/rules.js battle.json');
  expect(verdict).toContain(await page.evaluate(() => player.game.hash()));
});

test('ground erodes inside a plain Pixi application', async ({ page }) => {
  const script = "import start from './plain-pixi.ts'; start(document.body);";
  writeFileSync(join(folder, 'gallery/index.html'), `<!doctype html><body><script type="module">${script}</script>`);
  await buildAndOpen(page, 'gallery');
  // Low on the planet, where no meteor comes soon.
  const isSky = async () => (await screenPixels(page)).at(320, 420) === 0x0b1026;
  await expect.poll(isSky).toBe(false);
  await page.mouse.click(...(await pointIn(page.locator('canvas'), 0.5, 420 / 480)));
  await expect.poll(isSky).toBe(true);
});

test('two games share a page, each with its own keys, and unmounting leaves no trace', async ({ page, context }) => {
  cpSync(join(folder, 'artillery'), join(folder, 'twins'), { recursive: true });
  const main = readFileSync(join(folder, 'twins/src/main.ts'), 'utf8').replace(
    /^mount\([\s\S]*/m,
    'Object.assign(window, { mount, cartridge });',
  );
  writeFileSync(join(folder, 'twins/src/main.ts'), main);
  await buildAndOpen(page, 'twins');
  await page.waitForFunction(() => window.mount);
  const session = await context.newCDPSession(page);
  const traces = async () => {
    const counts = ['window', 'document', 'document.documentElement'].map(async (expression) => {
      const { objectId } = (await session.send('Runtime.evaluate', { expression })).result;
      return (await session.send('DOMDebugger.getEventListeners', { objectId })).listeners.length;
    });
    return [
      await Promise.all(counts),
      await page.evaluate(() => [document.body.innerHTML, document.adoptedStyleSheets.length]),
    ];
  };
  await page.evaluate(() => {
    document.body.innerHTML = '<div style="height: 300px"></div>'.repeat(2);
  });
  await expect(page.locator('canvas')).toHaveCount(0);
  const before = await traces();
  await page.evaluate(async () => {
    const settings = [{ renderer: 'webgl', debug: true }, { renderer: 'canvas' }];
    window.games = await Promise.all(settings.map((each, i) => mount(document.body.children[i], cartridge, each)));
  });
  await page.mouse.click(...(await pointIn(page.locator('.bulwark-screen').last())));
  await press(page, 'Space');
  const fired = () => page.evaluate(() => games.map(({ player }) => player.game.world.events.total > 0));
  await expect.poll(fired).toEqual([false, true]);
  const tick = await page.evaluate(() => {
    games[0].unmount();
    return games[1].player.game.tick;
  });
  await page.waitForFunction((then) => games[1].player.game.tick > then + 3, tick);
  await page.evaluate(() => games[1].unmount());
  expect(await traces()).toEqual(before);
});

test('the installed command serves the site', async ({ page }) => {
  const command = spawn(process.execPath, [
    join(folder, 'node_modules/bulwark-engine/lib/src/cli/main.js'),
    '--port',
    '0',
  ]);
  try {
    const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String((await once(command.stdout, 'data'))[0]));
    await open(page, 'classic', address);
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  } finally {
    command.kill();
  }
});
