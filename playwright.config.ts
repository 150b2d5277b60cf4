import { defineConfig } from '@playwright/test';

export default defineConfig({
  projects: [
    { name: 'site', testDir: 'tests/browser' },
    { name: 'soak', testDir: 'tests/soak', timeout: 1_800_000 },
  ],
  globalSetup: './tests/browser/set-up.ts',
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  maxFailures: 8,
  reporter: 'dot',
  use: {
    // Set by the global set-up, before the workers read this file.
    baseURL: process.env.BULWARK_SITE,
    launchOptions: { executablePath: process.env.BULWARK_BROWSER },
    actionTimeout: 20_000,
    serviceWorkers: 'block',
    viewport: { width: 1100, height: 700 },
  },
});
