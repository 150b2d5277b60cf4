// Plays the heaviest scene of Diggers in the real page, with a rollback in every frame, and counts missed frames.
import { writeFileSync } from 'node:fs';
import type { Game } from 'bulwark-engine';
import { countMissed } from '../../src/devtools/benchmark/figures.ts';
import { HEAVIEST_OPTIONS, HEAVIEST_TICKS } from '../../src/games/diggers/heaviest.ts';
import { THEME_NAMES } from '../../src/games/diggers/options.ts';
import type { Run } from '../run.ts';

const FIELD = { width: 1280, height: 720 };
const ROLLBACK_TICKS = 8;
const REFRESH_HZ = 60;
const MOST_MISSED_SHARE = 0.01;
/** Played in real time before the count begins, so that the code is compiled. */
const WARM_UP_TICKS = 120;

type Round = Record<'intervalsMs' | 'rollbacksMs', number[]>;

/** Runs in the page. As in a match, a frame has one rollback however many ticks are due in it, and nothing is saved. */
async function playRound([warmFrom, first, last, depth]: readonly number[]): Promise<Round> {
  const { player } = bulwark;
  const game: Game = player.game.copyNear(0);
  const round: Round = { intervalsMs: [], rollbacksMs: [] };
  game.keepRecent(2 * depth);
  while (game.tick < warmFrom) game.step([]);
  let [isDue, lastMs] = [true, 0];
  player.showDemo(game, () => {
    const [{ tick, world }, startMs] = [game, performance.now()];
    if (!isDue) return [];
    isDue = false;
    game.seek(tick - depth);
    world.events.muted = true;
    while (game.tick < tick) game.step([]);
    world.events.muted = false;
    if (tick > first) round.rollbacksMs.push(performance.now() - startMs);
    return [];
  });
  while (game.tick < last) {
    const nowMs = await new Promise(requestAnimationFrame);
    if (player.paused) throw new Error(`The game stopped at tick ${game.tick}.`);
    if (game.tick > first) round.intervalsMs.push(nowMs - lastMs);
    [isDue, lastMs] = [true, nowMs];
  }
  return round;
}

async function measure(run: Run, theme: string): Promise<Round> {
  const { profilePath } = run.flags;
  const query = new URLSearchParams({ ...HEAVIEST_OPTIONS, theme, renderer: 'canvas' } as never);
  const page = await run.open('site', `diggers?${query}`, { viewport: FIELD });
  await page.waitForFunction(() => 'bulwark' in window);
  const room = await page.locator('.game-field').evaluate((field) => field.clientHeight);
  await page.setViewportSize({ ...FIELD, height: 2 * FIELD.height - room });
  const devtools = profilePath ? await page.context().newCDPSession(page) : undefined;
  await devtools?.send('Profiler.enable');
  await devtools?.send('Profiler.start');
  const { first, last } = HEAVIEST_TICKS;
  const round = await page.evaluate(playRound, [first - WARM_UP_TICKS, first, last, ROLLBACK_TICKS]);
  if (profilePath) writeFileSync(profilePath, JSON.stringify((await devtools?.send('Profiler.stop'))?.profile));
  await page.close();
  return round;
}

export async function diggersRollback(run: Run): Promise<void> {
  for (const theme of THEME_NAMES) {
    const { intervalsMs, rollbacksMs } = await measure(run, theme);
    const { mean, count, samples } = run.cost(`From one frame to the next in the ${theme}, ms`, [intervalsMs]);
    const rollback = run.cost(`A rollback in the ${theme}, ms`, [rollbacksMs]);
    const missed = countMissed(samples, REFRESH_HZ);
    run.figure(
      `Frames in the ${theme}`,
      `${(1000 / mean).toFixed(1)} a second, ${missed} of ${count} missed; a rollback takes ${rollback.mean.toFixed(1)} ms`,
      ['under 1% missed', missed < MOST_MISSED_SHARE * count],
    );
  }
}
