// Runs the browser tests against the built site. Arguments go to Playwright.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { findTestBrowser } from '../lib/bench/browser.js';

try {
  process.env.BULWARK_BROWSER = findTestBrowser();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
if (!/headless.shell/.test(process.env.BULWARK_BROWSER)) {
  console.log(
    'The tests are quicker in the headless shell: "npx playwright install --only-shell chromium", or on Debian ' +
      '"apt-get install chromium-headless-shell".',
  );
}
const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
process.exit(
  spawnSync(process.execPath, [playwright, 'test', ...process.argv.slice(2)], { stdio: 'inherit' }).status ?? 1,
);
