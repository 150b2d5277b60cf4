// How soon a long replay of Siege shows its first frame, beside a new game.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { startGame } from 'bulwark-engine';
import { siege, siegeBot } from 'bulwark-engine/games';
import { temporaryFolder } from '../builds.ts';
import type { Run } from '../run.ts';
import { passFrames } from './game-page.ts';

const MINUTES = 17;
const OPEN_TIMEOUT_MS = 180_000;

export async function longReplay(run: Run): Promise<void> {
  // After its win, the bot goes on into the endless waves.
  const game = startGame(siege, { seed: 1, difficulty: 'easy' });
  while (game.tick < MINUTES * 3600)
    game.step(game.describe().phase === 'won' ? { proceed: true } : siegeBot(game.world));
  const path = join(temporaryFolder(), 'siege.replay.json');
  writeFileSync(path, game.toReplay());

  const fromWelcome = (begin: (page: Page) => Promise<unknown>, wantsReplay: boolean) => async (): Promise<number> => {
    const page = await run.open('site');
    await page.getByText("Let's play!").waitFor();
    const startMs = performance.now();
    await begin(page);
    const isShown = (isReplay: boolean): boolean =>
      'bulwark' in window && (bulwark.player.mode === 'replay') === isReplay;
    await page.waitForFunction(isShown, wantsReplay, { timeout: OPEN_TIMEOUT_MS });
    await passFrames(page, 1);
    const ms = performance.now() - startMs;
    await page.close();
    return ms;
  };
  const openFile = async (page: Page): Promise<void> => {
    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Open a replay' }).click();
    await (await chooser).setFiles(path);
  };
  const openGame = (page: Page): Promise<unknown> => page.evaluate(() => location.assign('#/siege'));
  const [replayMs, gameMs] = await run.inTurns([fromWelcome(openFile, true), fromWelcome(openGame, false)], 3);
  const what = `From the welcome page to the first frame of a ${MINUTES}-minute replay of Siege`;
  const [{ p50: replay }, { p50: fresh }] = [
    run.cost(`${what}, ms`, replayMs),
    run.cost('The same for a new game, ms', gameMs),
  ];
  run.figure(what, `${(replay / 1000).toFixed(2)} s, against ${(fresh / 1000).toFixed(2)} s for a new game`);
}
