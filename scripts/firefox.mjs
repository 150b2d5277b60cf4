// Plays each game in Firefox with real input, and then a match against Chromium, and verifies each replay in Node.
// Usage: npm run test:firefox -- [--headed] [--screenshots FOLDER]. Headless Firefox has no WebGL.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { openReplay } from 'bulwark-engine';
import { classic, diggers, gravity, invaders, sandbox, siege, storm } from 'bulwark-engine/games';
import puppeteer from 'puppeteer-core';
import { findOnPath, launchChromium } from '../lib/bench/browser.js';
import { serve } from '../lib/src/cli/serve.js';

const { values } = parseArgs({ options: { headed: { type: 'boolean' }, screenshots: { type: 'string' } } });
const executablePath = process.env.BULWARK_FIREFOX ?? findOnPath(['firefox', 'firefox-esr', 'firefox.exe']);
if (!executablePath) {
  console.error(
    'No Firefox was found. Install it (on Debian: apt-get install firefox-esr), or set BULWARK_FIREFOX to its path.',
  );
  process.exit(1);
}

const KEYS = [' ', 'ArrowLeft', 'l', 'ArrowDown', ' ', 'ArrowRight', 'i', 'ArrowUp', 'j', 'ArrowRight', 'k'];
const SANDBOX_KEYS = '1kbfrl4jdxf2brag57svwe6389';
const DIGGER_KEYS = 'dkwqsaejdd';

async function pressAndClick(page, i, { accepts }) {
  await page.keyboard.press(KEYS[i % KEYS.length], { delay: accepts ? 0 : 60 });
  if (i % 9 === 0) await page.mouse.click(400 + ((i * 37) % 300), accepts ? 520 : 320);
}

async function drawInSandbox(page, i) {
  await page.keyboard.press(SANDBOX_KEYS[i % SANDBOX_KEYS.length]);
  await page.mouse.move(150 + ((i * 137) % 700), 150 + ((i * 71) % 300));
  await page.mouse.down();
  await page.mouse.move(980 - ((i * 53) % 200), 330, { steps: 6 });
  await page.mouse.up();
}

async function fightInDiggers(page, i) {
  await page.mouse.click(100 + ((i * 237) % 900), 250 + ((i * 71) % 300), { delay: 60 });
  await page.keyboard.press(DIGGER_KEYS[i % DIGGER_KEYS.length], { delay: 250 });
}

/** Runs in the page. A game that ends before it has had all of `events` starts again. */
function isDone(leastTicks, events) {
  const { game } = window.shown;
  const notes = window.notes?.game === game ? window.notes : { game, cursor: 0, seen: new Set() };
  window.notes = notes;
  notes.cursor = game.world.events.read(notes.cursor, ({ type }) => notes.seen.add(type));
  const isOver = window.shown.cartridge.isOver?.(game.world) || game.describe().phase === 'lost';
  if (events.every((type) => notes.seen.has(type))) return game.tick >= leastTicks || isOver;
  if (isOver) [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Restart').click();
  return false;
}

const site = await serve('dist');
/** Each is played for at least `ticks`, and until it has had all of `events`. */
const GAMES = [
  { rules: classic, ticks: 60 },
  { rules: gravity, ticks: 25 },
  { rules: invaders, ticks: 600 },
  { rules: storm, ticks: 300 },
  { rules: sandbox, ticks: 600, act: drawInSandbox, events: ['blasted', 'knocked', 'jointBroke', 'pieceLanded'] },
  { rules: siege, ticks: 1500, events: ['tilesMerged', 'fired', 'foeKilled'] },
  {
    rules: diggers,
    ticks: 900,
    act: fightInDiggers,
    events: ['fired', 'exploded', 'hurt', 'hooked', 'killed'],
  },
];
const browser = await puppeteer.launch({ browser: 'firefox', executablePath, headless: !values.headed });
const fail = (message) => {
  console.error(message);
  process.exitCode = 1;
};

/** Both draw in one sandbox, over a slow line, and must then hold the same hashes. */
async function playMatch() {
  const chromium = await launchChromium();
  try {
    const [host, guest] = [await chromium.newPage({ viewport: { width: 1100, height: 640 } }), await browser.newPage()];
    await host.goto(`${site.address}#/sandbox`);
    for (const name of ['Invite', 'Start a match and invite friends']) await host.getByRole('button', { name }).click();
    await guest.setViewport({ width: 1100, height: 640 });
    await guest.goto(await host.getByLabel('Link', { exact: true }).inputValue());
    await host.keyboard.press('Escape');
    for (const page of [host, guest]) {
      page.on('pageerror', (error) => fail(`match: ${error.message}`));
      await page.waitForFunction('window.bulwark?.player.match?.status === "playing"');
      await page.evaluate('window.match = bulwark.player.match; match.conditions.lagMs = 150; window.desyncs = 0');
      await page.evaluate('match.on("desync", () => desyncs++)');
    }
    for (let i = 0; i < 26 || (await guest.evaluate('match.confirmedTick')) < 1600; i++) {
      await Promise.all([drawInSandbox(host, i), drawInSandbox(guest, i + 5)]);
    }
    const replays = [];
    for (const page of [host, guest]) {
      const [replay, desyncs, { rollbacks }] = await page.evaluate(
        'match.leave(), [match.toReplay(), desyncs, match.stats]',
      );
      replays.push(replay);
      if (desyncs > 0 || rollbacks === 0) fail(`match: ${desyncs} desyncs and ${rollbacks} rollbacks`);
    }
    // Only now, since the relay is in this process and is silent meanwhile.
    const games = replays.map((replay) => openReplay(sandbox, replay));
    const [ours, theirs] = games.map(({ log }) => log.hashes.slice(0, 6).join());
    if (ours === theirs) console.log(`A match with Chromium: ${games[1].tick} ticks verify in Node, from both sides`);
    else fail('match: the two replays differ');
  } finally {
    await chromium.close();
  }
}

try {
  console.log(await browser.version());
  for (const { rules, ticks, act = pressAndClick, events = [] } of GAMES) {
    const page = await browser.newPage();
    page.on('pageerror', (error) => fail(`${rules.id}: ${error.message}`));
    await page.setViewport({ width: 1100, height: 640 });
    await page.goto(`${site.address}#/${rules.id}?seed=11${values.headed ? '&renderer=webgl' : ''}`);
    await page.waitForFunction('Boolean((window.shown = window.bulwark?.player))');
    for (let i = 0; !(await page.evaluate(isDone, ticks, events)); i++) {
      if (i > 3000) throw new Error(`${rules.id} does not answer its keys.`);
      await act(page, i, rules);
    }
    await new Promise((resume) => setTimeout(resume, 500));
    if (values.screenshots) await page.screenshot({ path: join(values.screenshots, `firefox-${rules.id}.png`) });
    const [replay, hash, kind] = await page.evaluate('[shown.game.toReplay(), shown.game.hash(), shown.stage.kind]');
    const game = openReplay(rules, replay);
    if (game.hash() === hash) console.log(`${rules.id} (${kind}): ${game.tick} ticks verify in Node, hash ${hash}`);
    else fail(`${rules.id}: Firefox has hash ${hash} and Node ${game.hash()}`);
    await page.close();
  }
  await playMatch();
} finally {
  await browser.close();
  await site.close();
}
