// A `test` whose page is the workbench, built for production once for each worker.
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { alias } from '../../aliases.config.ts';
import { serve } from '../../lib/src/cli/serve.js';
import { test as base } from './site.ts';

export const test = base.extend({
  workbench: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const outDir = mkdtempSync(join(process.env.BULWARK_SCRATCH, 'workbench-'));
      const settings = { configFile: false, root: 'tests/browser/workbench', logLevel: 'error', resolve: { alias } };
      await build({ ...settings, build: { outDir, target: 'es2022', reportCompressedSize: false } });
      const { address, server } = await serve(outDir);
      await use(address);
      server.close();
    },
    { scope: 'worker' },
  ],
  page: async ({ page, workbench }, use) => {
    await page.goto(workbench);
    await page.waitForFunction(() => window.workbenchReady, null, { polling: 20 });
    await use(page);
  },
});
