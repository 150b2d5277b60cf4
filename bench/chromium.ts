// Starts Chromium on a GPU if the machine has one, with or without a display.
import { existsSync } from 'node:fs';
import type { Browser } from '@playwright/test';
import { isSoftwareRenderer } from '../src/render/pick-renderer.ts';

const ALLOW_GPU = ['--enable-gpu', '--ignore-gpu-blocklist'];
/** With no display, Linux must also be told how to reach the card. */
const LINUX_ROUTES = [['--use-gl=angle', '--use-angle=gl-egl'], ['--use-angle=vulkan']];
const LINUX_DEVICES = ['/dev/dri', '/dev/nvidiactl', '/dev/dxg'];

interface Launched {
  browser: Browser;
  /** The name behind WebGL2, or null if there is none. */
  renderer: string | null;
}

let opened: Launched | undefined;

/** Gives the browser that is open, if one is. */
export async function openChromium(headed: boolean): Promise<Browser> {
  opened ??= await launchBest(headed);
  return opened.browser;
}

/** Describes the browser that was open, if one was. */
export async function closeChromium(): Promise<string | undefined> {
  if (!opened) return undefined;
  const { browser, renderer } = opened;
  opened = undefined;
  await browser.close();
  return `Chromium ${browser.version()}, with ${renderer ?? 'no WebGL2'}`;
}

/** Where no way leads to a GPU, it takes Chromium's defaults and says so on standard error. */
async function launchBest(headed: boolean): Promise<Launched> {
  const isLinux = process.platform === 'linux';
  if (headed && isLinux && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Error('--headed needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set.');
  }
  const routes = !isLinux || headed ? [[]] : LINUX_DEVICES.some(existsSync) ? LINUX_ROUTES : [];
  for (const route of routes) {
    const launched = await launch([...ALLOW_GPU, ...route], headed);
    if (launched.renderer !== null && !isSoftwareRenderer(launched.renderer)) return launched;
    await launched.browser.close();
  }
  const launched = await launch([], headed);
  const cause = launched.renderer ? `WebGL is drawn in software, by ${launched.renderer}` : 'there is no WebGL2';
  console.error(`NO GPU: ${cause}.\nThese figures say nothing about frames on a GPU.`);
  return launched;
}

async function launch(args: string[], headed: boolean): Promise<Launched> {
  // Playwright takes a while to load, and the parts in Node have no need of it.
  const { launchChromium } = await import('./browser.ts');
  const browser = await launchChromium({ args, headless: !headed });
  const page = await browser.newPage();
  const renderer = await page.evaluate(() => {
    const gl = document.createElement('canvas').getContext('webgl2');
    const info = gl?.getExtension('WEBGL_debug_renderer_info');
    return gl && String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  });
  await page.close();
  return { browser, renderer };
}
