// Starts Chromium on a GPU if the machine has one, with or without a display.
import { existsSync } from 'node:fs';
import type { Browser } from '@playwright/test';
import { isSoftwareRenderer } from '../src/render/pick-renderer.ts';
import { launchChromium } from './browser.ts';
import { record } from './figures.ts';

const ALLOW_GPU = ['--enable-gpu', '--ignore-gpu-blocklist'];
/** With no display, Linux must also be told how to reach the card. */
const LINUX_ROUTES = [['--use-gl=angle', '--use-angle=gl-egl'], ['--use-angle=vulkan']];
const LINUX_DEVICES = ['/dev/dri', '/dev/nvidiactl', '/dev/dxg'];

export interface Launched {
  browser: Browser;
  /** The name behind WebGL2, or null if there is none. */
  renderer: string | null;
  hasGpu: boolean;
}

/** Where no way leads to a GPU, it takes Chromium's defaults and says so on standard error. */
export async function launchOnGpu(headed: boolean): Promise<Launched> {
  const launched = await launchBest(headed);
  if (!launched.hasGpu) console.error(softwareWarning(launched.renderer));
  record({ browser: `Chromium ${launched.browser.version()}, with ${launched.renderer ?? 'no WebGL2'}` });
  return launched;
}

async function launchBest(headed: boolean): Promise<Launched> {
  const isLinux = process.platform === 'linux';
  if (headed && isLinux && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Error('--headed needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set.');
  }
  const routes = !isLinux || headed ? [[]] : LINUX_DEVICES.some(existsSync) ? LINUX_ROUTES : [];
  for (const route of routes) {
    const launched = await launch([...ALLOW_GPU, ...route], headed);
    if (launched.hasGpu) return launched;
    await launched.browser.close();
  }
  return launch([], headed);
}

export function softwareWarning(renderer: string | null): string {
  const rule = '!'.repeat(80);
  return `${rule}\nNO GPU: ${renderer ? `WebGL is drawn in software, by ${renderer}` : 'there is no WebGL2'}.\nThese figures say nothing about frames on a GPU.\n${rule}`;
}

async function launch(args: string[], headed: boolean): Promise<Launched> {
  const browser = await launchChromium({ args, headless: !headed });
  const page = await browser.newPage();
  const renderer = await page.evaluate(() => {
    const gl = document.createElement('canvas').getContext('webgl2');
    const info = gl?.getExtension('WEBGL_debug_renderer_info');
    return gl && String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  });
  await page.close();
  return { browser, renderer, hasGpu: renderer !== null && !isSoftwareRenderer(renderer) };
}
