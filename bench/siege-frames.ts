// Plays Siege's heaviest wave in the real page, with its tray, its sound events and its saves, and counts missed frames.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Browser } from '@playwright/test';
import { type Game, startGame } from 'bulwark-engine';
import { type SiegeInput, siege } from 'bulwark-engine/games';
import type { Player } from 'bulwark-engine/runtime';
import { serve } from '../src/cli/serve.ts';
import { countMissed } from '../src/devtools/benchmark/figures.ts';
import { summarize } from '../src/devtools/statistics.ts';
import { HEAVIEST_OPTIONS, HEAVIEST_TICKS, heaviestPilot } from '../src/games/siege/heaviest-wave.ts';
import { launchChromium } from './browser.ts';

const CANVAS = { width: 1280, height: 720 };
const REFRESH_HZ = 60;
const LEAST = { projectiles: 5000, enemies: 500 };
const MOST_MISSED_SHARE = 0.01;
const MOST_SAVE_BYTES = 200_000;
/** Played in real time before the count begins, so that the code is compiled. */
const WARM_UP_TICKS = 180;

interface Round {
  intervalsMs: number[];
  /** Whether a save was written in the frame before each interval. */
  saved: boolean[];
  storedBytes: number;
}

/** The pilot's inputs for each tick, and the least load between the heaviest ticks. */
function rehearse(): { inputs: SiegeInput[]; projectiles: number; enemies: number; groundMovingShare: number } {
  const game = startGame(siege, HEAVIEST_OPTIONS);
  const inputs: SiegeInput[] = [];
  let [projectiles, enemies, moving] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY, 0];
  while (game.tick < HEAVIEST_TICKS.last) {
    inputs.push(heaviestPilot(game.world));
    game.step(inputs[game.tick]);
    if (game.tick <= HEAVIEST_TICKS.first) continue;
    projectiles = Math.min(projectiles, game.describe().projectiles);
    enemies = Math.min(enemies, game.describe().enemies);
    if (!game.world.ground.atRest) moving++;
  }
  return { inputs, projectiles, enemies, groundMovingShare: moving / (HEAVIEST_TICKS.last - HEAVIEST_TICKS.first) };
}

/** Runs in the page. */
function playRound([inputs, warmFrom, first]: readonly [SiegeInput[], number, number]): Promise<Round> {
  const { player } = (window as unknown as { bulwark: { player: Player } }).bulwark;
  const game: Game = player.game;
  while (game.tick < warmFrom) game.step(inputs[game.tick]);
  const step = game.step.bind(game);
  game.step = () => step(inputs[game.tick] ?? {});
  const round: Round = { intervalsMs: [], saved: [], storedBytes: 0 };
  const { setItem } = Storage.prototype;
  let [wrote, lastMs] = [false, 0];
  Storage.prototype.setItem = function (this: Storage, key, value) {
    wrote = true;
    setItem.call(this, key, value);
  };
  return new Promise((resolve, reject) => {
    const frame = (nowMs: number): void => {
      if (player.paused || !player.hasClock) return void reject(new Error(`The game stopped at tick ${game.tick}.`));
      if (game.tick > first) {
        round.intervalsMs.push(nowMs - lastMs);
        round.saved.push(wrote);
      }
      [wrote, lastMs] = [false, nowMs];
      if (game.tick < inputs.length) return void requestAnimationFrame(frame);
      player.setPaused(true);
      round.storedBytes = Object.values(localStorage).reduce((sum, text) => sum + text.length, 0);
      resolve(round);
    };
    requestAnimationFrame(frame);
    player.load(game);
  });
}

async function measure(browser: Browser, address: string, inputs: SiegeInput[], profilePath?: string): Promise<Round> {
  const page = await browser.newPage({ viewport: CANVAS, serviceWorkers: 'block' });
  const { seed, wave, tiles } = HEAVIEST_OPTIONS;
  await page.goto(`${address}#/siege?renderer=canvas&seed=${seed}&wave=${wave}&tiles=${JSON.stringify(tiles)}`);
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  const shownPx = await page
    .locator('canvas')
    .first()
    .evaluate((canvas: HTMLCanvasElement) => canvas.height);
  await page.setViewportSize({ ...CANVAS, height: 2 * CANVAS.height - shownPx });
  await page.waitForFunction((height) => document.querySelector('canvas')?.height === height, CANVAS.height);
  // A key first, so that sound is allowed and costs what it does in play.
  await page.keyboard.press('ArrowUp');
  const devtools = profilePath ? await page.context().newCDPSession(page) : undefined;
  await devtools?.send('Profiler.enable');
  await devtools?.send('Profiler.start');
  const round = await page.evaluate(playRound, [
    inputs,
    HEAVIEST_TICKS.first - WARM_UP_TICKS,
    HEAVIEST_TICKS.first,
  ] as const);
  if (profilePath) writeFileSync(profilePath, JSON.stringify((await devtools?.send('Profiler.stop'))?.profile));
  await page.close();
  return round;
}

const flags = parseArgs({ options: { rounds: { type: 'string', default: '3' }, profile: { type: 'string' } } }).values;
if (!/^[1-9]\d?$/.test(flags.rounds)) throw new RangeError(`--rounds must be from 1 to 99, not "${flags.rounds}".`);
const { inputs, projectiles, enemies, groundMovingShare } = rehearse();
const site = await serve('dist');
const browser = await launchChromium();
const rounds: Round[] = [];
try {
  while (rounds.length < Number(flags.rounds)) rounds.push(await measure(browser, site.address, inputs, flags.profile));
} finally {
  await browser.close();
  site.server.close();
}

const intervalsMs = rounds.flatMap((round) => round.intervalsMs);
const afterSavesMs = rounds.flatMap((round) => round.intervalsMs.filter((_, frame) => round.saved[frame]));
const missed = countMissed(intervalsMs, REFRESH_HZ);
const storedBytes = Math.max(...rounds.map((round) => round.storedBytes));
const lines: [string, boolean][] = [
  [
    `At least ${projectiles} projectiles and ${enemies} enemies`,
    projectiles >= LEAST.projectiles && enemies >= LEAST.enemies,
  ],
  [`The ground moves in ${Math.round(100 * groundMovingShare)}% of the ticks`, groundMovingShare > 0.5],
  [
    `${(1000 / summarize(intervalsMs).mean).toFixed(1)} frames a second, ${missed} of ${intervalsMs.length} missed`,
    missed < MOST_MISSED_SHARE * intervalsMs.length,
  ],
  [
    `${countMissed(afterSavesMs, REFRESH_HZ)} of the ${afterSavesMs.length} frames with a save missed`,
    countMissed(afterSavesMs, REFRESH_HZ) === 0,
  ],
  [`${Math.round(storedBytes / 1000)} kB stored`, storedBytes <= MOST_SAVE_BYTES],
];
console.log(`Siege's heaviest wave on the canvas at ${CANVAS.width}x${CANVAS.height}`);
for (const [line, holds] of lines) console.log(`${holds ? 'holds ' : 'FAILS '} ${line}`);
if (lines.some(([, holds]) => !holds)) process.exitCode = 1;
