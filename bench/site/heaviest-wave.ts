// Plays Siege's heaviest wave in the real page, with its tray, its sound events and its saves, and counts missed frames.
import { writeFileSync } from 'node:fs';
import { type Game, startGame } from 'bulwark-engine';
import { type SiegeInput, siege } from 'bulwark-engine/games';
import { countMissed } from '../../src/devtools/benchmark/figures.ts';
import { formatCount } from '../../src/devtools/benchmark/wording.ts';
import { HEAVIEST_OPTIONS, HEAVIEST_TICKS, heaviestPilot } from '../../src/games/siege/heaviest-wave.ts';
import type { Run } from '../run.ts';

const CANVAS = { width: 1280, height: 720 };
const REFRESH_HZ = 60;
const LEAST = { projectiles: 5000, enemies: 500 };
const MOST_MISSED_SHARE = 0.01;
const MOST_SAVE_KB = 200;
/** Played in real time before the count begins, so that the code is compiled. */
const WARM_UP_TICKS = 180;

interface Round {
  intervalsMs: number[];
  /** Whether a save was being packed, or was written, in the frame before each interval. */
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
async function playRound([inputs, warmFrom, first]: readonly [SiegeInput[], number, number]): Promise<Round> {
  const { player } = bulwark;
  const game: Game = player.game;
  while (game.tick < warmFrom) game.step(inputs[game.tick]);
  const [step, beginSave, { put }] = [game.step, game.beginSave, IDBObjectStore.prototype];
  const round: Round = { intervalsMs: [], saved: [], storedBytes: 0 };
  let [isPacking, wrote, lastMs] = [false, false, 0];
  game.step = () => step.call(game, inputs[game.tick] ?? {});
  game.beginSave = () => {
    isPacking = true;
    return beginSave.call(game);
  };
  IDBObjectStore.prototype.put = function (this: IDBObjectStore, value, key) {
    if (this.name === 'saves') [isPacking, wrote] = [false, true];
    return put.call(this, value, key);
  };
  player.load(game);
  while (game.tick < inputs.length) {
    const nowMs = await new Promise(requestAnimationFrame);
    if (player.paused || !player.hasClock) throw new Error(`The game stopped at tick ${game.tick}.`);
    if (game.tick > first) {
      round.intervalsMs.push(nowMs - lastMs);
      round.saved.push(isPacking || wrote);
    }
    [wrote, lastMs] = [false, nowMs];
  }
  player.setPaused(true);

  const answer = <Result>(request: IDBRequest<Result>): Promise<Result> =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await answer(indexedDB.open('bulwark'));
  const hasSaves = database.objectStoreNames.contains('saves');
  const saves = hasSaves ? await answer(database.transaction('saves').objectStore('saves').getAll()) : [];
  const texts = [...Object.values(localStorage), ...saves.map((save) => JSON.stringify(save))];
  return { ...round, storedBytes: texts.join('').length };
}

async function measure(run: Run, inputs: SiegeInput[]): Promise<Round> {
  const { profilePath } = run.flags;
  const { seed, wave, tiles } = HEAVIEST_OPTIONS;
  const route = `siege?renderer=canvas&seed=${seed}&wave=${wave}&tiles=${JSON.stringify(tiles)}`;
  const page = await run.open('site', route, { viewport: CANVAS });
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

export async function heaviestWave(run: Run): Promise<void> {
  const { inputs, projectiles, enemies, groundMovingShare } = rehearse();
  const [rounds] = await run.inTurns([() => measure(run, inputs)], 3);
  const isHeavy = projectiles >= LEAST.projectiles && enemies >= LEAST.enemies;
  run.figure('The least load', `${formatCount(projectiles)} projectiles and ${enemies} enemies`, [
    `at least ${LEAST.projectiles} and ${LEAST.enemies}`,
    isHeavy,
  ]);
  run.figure('Ticks in which the ground moves', `${Math.round(100 * groundMovingShare)}%`, [
    'most',
    groundMovingShare > 0.5,
  ]);

  const { mean, count, samples } = run.cost(
    'From one frame to the next, ms',
    rounds.map((round) => round.intervalsMs),
  );
  const missed = countMissed(samples, REFRESH_HZ);
  run.figure('Frames', `${(1000 / mean).toFixed(1)} a second, ${missed} of ${formatCount(count)} missed`, [
    'under 1% missed',
    missed < MOST_MISSED_SHARE * count,
  ]);
  const savingMs = rounds.flatMap((round) => round.intervalsMs.filter((_, frame) => round.saved[frame]));
  const missedSaving = countMissed(savingMs, REFRESH_HZ);
  run.figure('Frames with a save', `${missedSaving} of ${savingMs.length} missed`, [
    'none missed',
    missedSaving === 0 && savingMs.length > 0,
  ]);
  const kB = run.cost(
    'Storage that the game takes, kB',
    rounds.map((round) => round.storedBytes / 1000),
  ).max;
  run.figure('Storage that the game takes', `${Math.round(kB)} kB`, [`at most ${MOST_SAVE_KB} kB`, kB <= MOST_SAVE_KB]);
}
