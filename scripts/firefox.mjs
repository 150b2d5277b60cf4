// Plays each game in Firefox with real input, and verifies its replay in Node.
// Usage: npm run test:firefox -- [--headed] [--screenshots FOLDER]. Headless Firefox has no WebGL.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { openReplay } from 'bulwark-engine';
import { classic, gravity, invaders, storm } from 'bulwark-engine/games';
import puppeteer from 'puppeteer-core';
import { findOnPath } from '../lib/bench/browser.js';
import { serve } from '../lib/src/cli/serve.js';

const { values } = parseArgs({ options: { headed: { type: 'boolean' }, screenshots: { type: 'string' } } });
const executablePath = process.env.BULWARK_FIREFOX ?? findOnPath(['firefox', 'firefox-esr', 'firefox.exe']);
if (!executablePath) {
  console.error(
    'No Firefox was found. Install it (on Debian: apt-get install firefox-esr), or set BULWARK_FIREFOX to its path.',
  );
  process.exit(1);
}

const LEAST_TICKS = { classic: 60, gravity: 25, invaders: 600, storm: 300 };
const KEYS = [' ', 'ArrowLeft', 'l', 'ArrowDown', ' ', 'ArrowRight', 'i', 'ArrowUp', 'j', 'ArrowRight', 'k'];
const site = await serve('dist');
const browser = await puppeteer.launch({ browser: 'firefox', executablePath, headless: !values.headed });
const fail = (message) => {
  console.error(message);
  process.exitCode = 1;
};

try {
  console.log(await browser.version());
  for (const rules of [classic, gravity, invaders, storm]) {
    const page = await browser.newPage();
    page.on('pageerror', (error) => fail(`${rules.id}: ${error.message}`));
    await page.setViewport({ width: 1100, height: 640 });
    await page.goto(`${site.address}#/${rules.id}?seed=11${values.headed ? '&renderer=webgl' : ''}`);
    await page.waitForFunction(() => window.bulwark);
    const isDone = `bulwark.game.tick >= ${LEAST_TICKS[rules.id]} || bulwark.game.describe().phase === 'lost'`;
    for (let i = 0; !(await page.evaluate(isDone)); i++) {
      if (i > 3000) throw new Error(`${rules.id} does not answer its keys.`);
      await page.keyboard.press(KEYS[i % KEYS.length], { delay: rules.accepts ? 0 : 60 });
      if (i % 9 === 0) await page.mouse.click(400 + ((i * 37) % 300), rules.accepts ? 520 : 320);
    }
    await new Promise((resume) => setTimeout(resume, 500));
    if (values.screenshots) await page.screenshot({ path: join(values.screenshots, `firefox-${rules.id}.png`) });
    const [replay, hash, kind] = await page.evaluate(
      '[bulwark.game.toReplay(), bulwark.game.hash(), bulwark.player.stage.kind]',
    );
    const game = openReplay(rules, replay);
    if (game.hash() === hash) console.log(`${rules.id} (${kind}): ${game.tick} ticks verify in Node, hash ${hash}`);
    else fail(`${rules.id}: Firefox has hash ${hash} and Node ${game.hash()}`);
    await page.close();
  }
} finally {
  await browser.close();
  site.server.close();
}
