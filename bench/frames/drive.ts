import { fileURLToPath } from 'node:url';
import type { Browser } from '@playwright/test';
import { serve } from '../../src/cli/serve.ts';
import type { Remote, RemoteWindow } from '../../src/devtools/benchmark/remote.ts';
import type { Report } from '../../src/devtools/benchmark/report.ts';
import { launchOnGpu } from '../gpu.ts';
import type { Command } from './arguments.ts';
import { choose } from './choose.ts';

/** From lib/bench/frames, where this file runs. */
const SITE = fileURLToPath(new URL('../../../dist', import.meta.url));
const VIEWPORT = { width: 1280, height: 800 };

type OnProgress = Parameters<Remote['run']>[1];
type DrivenWindow = Required<RemoteWindow> & { reportProgress: OnProgress };

/** Runs the built site's own benchmark page, so the shell and the page measure the same thing. */
export async function runInBrowser(command: Command, onProgress: OnProgress): Promise<Report> {
  const { address, server } = await serve(SITE);
  let browser: Browser | undefined;
  try {
    ({ browser } = await launchOnGpu(command.headed));
    // The service worker would fill its cache during the first scene.
    const page = await browser.newPage({ viewport: VIEWPORT, locale: 'en-US', serviceWorkers: 'block' });
    await page.exposeFunction('reportProgress', onProgress);
    await page.goto(`${address}#/bench`);
    const offered = await page.waitForFunction(() => (window as RemoteWindow).bulwarkBench?.scenes);
    const choice = choose(command, (await offered.jsonValue()) ?? []);
    return await page
      .evaluate((chosen) => {
        const { bulwarkBench, reportProgress } = window as unknown as DrivenWindow;
        return bulwarkBench.run(chosen, reportProgress);
      }, choice)
      .catch((error: Error) => {
        throw new Error(explain(error.message));
      });
  } finally {
    await browser?.close();
    server.close();
  }
}

function explain(message: string): string {
  if (message.includes('AbortError')) return 'The run was cancelled.';
  if (message.includes('has been closed')) return 'The browser was closed before the run ended.';
  if (message.includes('crashed')) return 'The browser crashed, perhaps for lack of memory. Try fewer scenes.';
  return message.split('\n')[0].replace(/^page\.evaluate: (\w*Error: )?/, '');
}
