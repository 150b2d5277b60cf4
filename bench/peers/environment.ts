import { readFileSync } from 'node:fs';
import { arch, availableParallelism, cpus, platform } from 'node:os';
import type { Launched } from '../gpu.ts';
import { REPOSITORY } from './serve-page.ts';

export interface Environment {
  date: string;
  browser: string;
  headed: boolean;
  /** The name behind WebGL2, or null if there is none. */
  renderer: string | null;
  hasGpu: boolean;
  /** Whether the page's clock has its fine steps. */
  crossOriginIsolated: boolean;
  system: string;
  cpu: string;
  cores: number;
  bulwark: string;
  pixi: string;
  phaser: string;
}

export async function describeEnvironment(
  { browser, renderer, hasGpu }: Launched,
  address: string,
  headed: boolean,
): Promise<Environment> {
  const page = await browser.newPage();
  await page.goto(address);
  const crossOriginIsolated = await page.evaluate(() => window.crossOriginIsolated);
  await page.close();
  return {
    date: new Date().toISOString(),
    browser: `Chromium ${browser.version()}`,
    headed,
    renderer,
    hasGpu,
    crossOriginIsolated,
    system: `${platform()} ${arch()}`,
    cpu: cpus()[0]?.model ?? 'unknown',
    cores: availableParallelism(),
    bulwark: versionIn('.'),
    pixi: versionIn('node_modules/pixi.js'),
    phaser: versionIn('node_modules/phaser'),
  };
}

function versionIn(folder: string): string {
  return JSON.parse(readFileSync(new URL(`${folder}/package.json`, REPOSITORY), 'utf8')).version;
}
