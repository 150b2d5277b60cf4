import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/browser/serve-site.ts',
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'dot',
  use: {
    // Set by the global set-up, before the workers read this file.
    baseURL: process.env.BULWARK_SITE,
    launchOptions: { executablePath: process.env.BULWARK_BROWSER },
    serviceWorkers: 'block',
    viewport: { width: 1100, height: 700 },
  },
});
