import { hasGpu, type RendererKind, webglName } from '../../render/pick-renderer.ts';
import { quote } from '../../timeline/quote.ts';
import { probeEnvironment } from './environment.ts';
import { RENDERER_CHOICES, REPORT_FILE, type RendererPlan, type Report, SECONDS } from './report.ts';
import { REPEATS, runRamp, STEPS_PER_REPEAT } from './run-ramp.ts';
import { ROUNDS, runScenes } from './run-scenes.ts';
import type { Ramp, Scene } from './scene.ts';
import type { Session } from './session.ts';

/**
 * What {@link runBenchmark} is to measure. It needs at least one scene or ramp.
 * @see {@link runBenchmark}
 */
export interface BenchmarkPlan {
  /** `scenes` are timed, and for each of the `ramps` the largest load that the device holds is searched for. */
  scenes?: readonly Scene[];
  ramps?: readonly Ramp[];
  /** It is `'auto'` unless set. In a browser without WebGL2, `'both'` is the canvas alone. */
  renderer?: RendererPlan;
  /** Each scene is measured for 60 frames for each of these seconds. It is 5 unless set, and from 0.5 to 120. */
  seconds?: number;
  /** Cancels the run, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Is called as the run goes on, with a `fraction` from 0 to 1. */
  onProgress?(fraction: number, label: string): void;
}

/**
 * Plays and measures the plan in `host`, which must be on the screen and have a size of its own. The report is marked
 * as void if the tab is hidden meanwhile.
 * @example
 * ```ts
 * const idle = defineScene({ id: 'idle', name: 'Idle', cartridge, options: { seed: 1 }, pilot: () => ({}) });
 * const report = await runBenchmark(element, { scenes: [idle], seconds: 2 });
 * ```
 */
export async function runBenchmark(host: HTMLElement, plan: BenchmarkPlan): Promise<Report> {
  const { scenes = [], ramps = [], renderer = 'auto', seconds = SECONDS.usual, onProgress } = plan;
  const { signal = new AbortController().signal } = plan;
  checkPlan(scenes, ramps, seconds);
  const renderers = chooseRenderers(renderer);
  if (host.clientWidth === 0 || host.clientHeight === 0) throw new Error('The benchmark’s host element has no size.');

  const startedAt = new Date().toISOString();
  const totalSteps = renderers.length * (scenes.length * ROUNDS + ramps.length * REPEATS * STEPS_PER_REPEAT);
  let voidReason: string | null = null;
  const markVoid = (reason: string): void => {
    voidReason ??= reason;
  };
  const checkVisible = (): void => {
    if (document.hidden) markVoid('The tab was hidden during the run.');
  };
  checkVisible();
  document.addEventListener('visibilitychange', checkVisible);
  try {
    onProgress?.(0, 'Measuring the display');
    const environment = await probeEnvironment(signal);
    const session: Session = {
      host,
      signal,
      refreshHz: environment.refreshHz,
      doneSteps: 0,
      markVoid,
      announce: (label) => onProgress?.(session.doneSteps / totalSteps, label),
    };
    const results: Pick<Report, 'scenes' | 'ramps'> = {
      scenes: await runScenes(session, scenes, renderers, seconds),
      ramps: [],
    };
    for (const ramp of ramps) for (const kind of renderers) results.ramps.push(await runRamp(session, ramp, kind));
    session.announce('Finished');
    return {
      format: REPORT_FILE.format,
      version: REPORT_FILE.version,
      startedAt,
      seconds,
      void: voidReason,
      environment,
      ...results,
    };
  } finally {
    document.removeEventListener('visibilitychange', checkVisible);
  }
}

function checkPlan(scenes: readonly Scene[], ramps: readonly Ramp[], seconds: number): void {
  if (scenes.length + ramps.length === 0) throw new RangeError('Choose at least one scene.');
  if (!(seconds >= SECONDS.least && seconds <= SECONDS.most)) {
    throw new RangeError(`"seconds" must be from ${SECONDS.least} to ${SECONDS.most}, not ${quote(seconds)}.`);
  }
  const twin = scenes.find(({ id }, index) => scenes.findIndex((other) => other.id === id) !== index);
  if (twin) throw new RangeError(`Two scenes have the id ${quote(twin.id)}.`);
  for (const { id, min, max } of ramps) {
    if (Number.isSafeInteger(min) && Number.isSafeInteger(max) && min >= 1 && min <= max) continue;
    throw new RangeError(`The ramp ${quote(id)} needs whole numbers with 1 <= min <= max.`);
  }
}

function chooseRenderers(choice: RendererPlan): RendererKind[] {
  if (!RENDERER_CHOICES.includes(choice)) {
    throw new RangeError(`"renderer" must be one of ${RENDERER_CHOICES.join(', ')}, not ${quote(choice)}.`);
  }
  if (choice === 'auto') return [hasGpu() ? 'webgl' : 'canvas'];
  if (webglName() !== null) return choice === 'both' ? ['webgl', 'canvas'] : [choice];
  if (choice === 'webgl') throw new Error('This browser has no WebGL2. Choose the Canvas renderer.');
  return ['canvas'];
}
