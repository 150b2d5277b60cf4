// Finds a browser for the tests, the benchmarks and the screenshots, and installs one if there is none.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];
const DOWNLOAD_TIMEOUT_MS = 240_000;

export function findOnPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** The path of a Chromium. Throws an error that says what to install if none can be had. */
export function findChromium(): string {
  const set = process.env.BULWARK_BROWSER;
  if (set && !existsSync(set)) throw new Error(`BULWARK_BROWSER is ${set}, and there is no such file.`);
  const find = (): string | undefined =>
    findOnPath(NAMES) ?? [chromium.executablePath()].find((path) => existsSync(path));
  const install = (command: string): string | undefined => {
    console.log(`No browser was found. Running: ${command}`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    spawnSync(command, { shell: true, stdio: 'inherit', timeout: DOWNLOAD_TIMEOUT_MS, env });
    return find();
  };
  const path =
    set ||
    find() ||
    install('npx playwright install --no-shell chromium') ||
    (process.getuid?.() === 0 && install('apt-get update -q && apt-get install -qy chromium fonts-dejavu-core'));
  if (path) return path;
  throw new Error(
    'No browser was found, and none could be installed. Install Chromium or Chrome (on Debian: apt-get install chromium), ' +
      'or set BULWARK_BROWSER to the path of one.',
  );
}

export function launchChromium({ args = [] as string[], headless = true } = {}): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args, headless });
}
