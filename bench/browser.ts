// Finds a browser for the tests, the benchmarks and the screenshots, and installs one if there is none.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from '@playwright/test';

const DOWNLOAD_TIMEOUT_MS = 240_000;
const FONTS = 'fonts-dejavu-core fonts-liberation';

/** One of Chromium's builds: where to look for it, and how to install it. */
interface Build {
  namesOnPath: string[];
  playwrightsPaths(): string[];
  playwrightsFlag: string;
  debianPackage: string;
}

const WHOLE: Build = {
  namesOnPath: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'],
  playwrightsPaths: () => [chromium.executablePath()],
  playwrightsFlag: '--no-shell',
  debianPackage: 'chromium',
};

/** The same engine without the browser's own windows, which the whole build starts anew for each test. */
const HEADLESS_SHELL: Build = {
  namesOnPath: ['chromium-headless-shell', 'chrome-headless-shell'],
  // Playwright tells only where its whole build goes. The shell goes into a folder beside that one.
  playwrightsPaths() {
    const folder = chromium.executablePath().replace(/^(.*)chromium(-\d+)[\\/].*$/, '$1chromium_headless_shell$2');
    return (existsSync(folder) ? readdirSync(folder) : []).flatMap((platform) =>
      ['chrome-headless-shell', 'chrome-headless-shell.exe'].map((name) => join(folder, platform, name)),
    );
  },
  playwrightsFlag: '--only-shell',
  debianPackage: 'chromium-headless-shell',
};

export function findOnPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** The path of the first of these builds that is there. If none is, the first is installed. */
function findOrInstall(...builds: Build[]): string {
  const set = process.env.BULWARK_BROWSER;
  if (set && !existsSync(set)) throw new Error(`BULWARK_BROWSER is ${set}, and there is no such file.`);
  const find = (): string | undefined =>
    builds
      .map((build) => findOnPath(build.namesOnPath) ?? build.playwrightsPaths().find((path) => existsSync(path)))
      .find(Boolean);
  const install = (command: string): string | undefined => {
    console.log(`No browser was found. Running: ${command}`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    spawnSync(command, { shell: true, stdio: 'inherit', timeout: DOWNLOAD_TIMEOUT_MS, env });
    return find();
  };
  const [{ playwrightsFlag, debianPackage }] = builds;
  const fromDebian = `apt-get update -q && apt-get install -qy --no-install-recommends ${debianPackage} ${FONTS}`;
  const path =
    set ||
    find() ||
    install(`npx playwright install ${playwrightsFlag} chromium`) ||
    (process.getuid?.() === 0 && install(fromDebian));
  if (path) return path;
  throw new Error(
    'No browser was found, and none could be installed. Install Chromium or Chrome (on Debian: ' +
      `apt-get install ${debianPackage}), or set BULWARK_BROWSER to the path of one.`,
  );
}

/** The path of a Chromium for the tests: the headless shell if there is one. Throws if no Chromium can be had. */
export const findTestBrowser = (): string => findOrInstall(HEADLESS_SHELL, WHOLE);

export function launchChromium({ args = [] as string[], headless = true } = {}): Promise<Browser> {
  return chromium.launch({ executablePath: findOrInstall(WHOLE), args, headless });
}
