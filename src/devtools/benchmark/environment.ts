import { hasGpu, webglName } from '../../render/pick-renderer.ts';
import { summarize } from '../statistics.ts';
import { refreshRateOf, toThousandths } from './figures.ts';
import { nextFrame } from './next-frame.ts';
import type { Environment } from './report.ts';

const REFRESH_FRAMES = 40;
const TIMER_STEPS = 50;
const TIMER_LIMIT_MS = 50;
/** In this order, because each user agent also claims to be those after it. */
const BROWSERS = [
  ['Edge', /Edg\w*\/(\d+)/],
  ['Opera', /OPR\/(\d+)/],
  ['Firefox', /(?:Firefox|FxiOS)\/(\d+)/],
  ['Headless Chrome', /HeadlessChrome\/(\d+)/],
  ['Chrome', /(?:Chrome|CriOS)\/(\d+)/],
  ['Safari', /Version\/([\d.]+).*Safari/],
] as const;
const SYSTEMS = [
  ['Android', /Android/],
  ['iOS', /iPhone|iPad/],
  ['Windows', /Windows/],
  ['macOS', /Macintosh/],
  ['ChromeOS', /CrOS/],
  ['Linux', /Linux/],
] as const;

export async function probeEnvironment(signal: AbortSignal): Promise<Environment> {
  const gpu = webglName();
  const timesMs: number[] = [];
  while (timesMs.length <= REFRESH_FRAMES) timesMs.push(await nextFrame(signal));
  return {
    ...nameBrowser(navigator.userAgent),
    cores: navigator.hardwareConcurrency ?? 0,
    gpu,
    softwareGpu: gpu !== null && !hasGpu(),
    refreshHz: refreshRateOf(timesMs.slice(1).map((ms, index) => ms - timesMs[index])),
    timerResolutionMs: measureTimerResolutionMs(),
    pixelRatio: toThousandths(devicePixelRatio),
  };
}

export function nameBrowser(userAgent: string): { browser: string; system: string } {
  const known = BROWSERS.find(([, pattern]) => pattern.test(userAgent));
  return {
    browser: known ? `${known[0]} ${known[1].exec(userAgent)?.[1]}` : 'An unknown browser',
    system: SYSTEMS.find(([, pattern]) => pattern.test(userAgent))?.[0] ?? 'an unknown system',
  };
}

function measureTimerResolutionMs(): number {
  const stepsMs: number[] = [];
  const startMs = performance.now();
  for (let lastMs = startMs; stepsMs.length < TIMER_STEPS && lastMs - startMs < TIMER_LIMIT_MS; ) {
    const nowMs = performance.now();
    if (nowMs > lastMs) stepsMs.push(nowMs - lastMs);
    lastMs = nowMs;
  }
  return toThousandths(summarize(stepsMs).p50);
}
