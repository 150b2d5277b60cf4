// Two reports side by side. Noise is judged from rounds: neighbouring frames are too alike to say how runs vary.
import { standardError, summarize } from '../statistics.ts';
import { samplesOf, toThousandths } from './figures.ts';
import type { Change, Comparison, Environment, Report, SceneResult } from './report.ts';
import { titleOf } from './wording.ts';

const MEASURES = ['simulation', 'draw', 'interval'] as const;
/** A default run makes thirty comparisons, and none of them should cry wolf. */
const NOISE_STANDARD_ERRORS = 4;
/** Two runs also differ in ways that the rounds of neither can show, such as heat and the compiler's choices. */
const LEAST_NOISE_SHARE = 0.15;
const LEAST_NOISE_MS = 0.2;
/** An uneven slowdown widens the spread of the rounds, and must not hide behind it. */
const BEYOND_ANY_SPREAD_RATIO = 2;
const SAME_REFRESH_SHARE = 0.03;

/**
 * Says for each scene of two reports whether it got slower, faster or neither, beyond the noise of their rounds. Only
 * scenes with the same id, renderer, rules and options are compared.
 * @example
 * ```ts
 * const [before, after] = [parseReport(localStorage.baseline), parseReport(text)];
 * const { regressed, warnings } = compareReports(before, after);
 * ```
 */
export function compareReports(baseline: Report, report: Report): Comparison {
  if (baseline.void !== null || report.void !== null) {
    const subject = baseline.void === null ? 'This run' : 'The baseline';
    return { changes: [], warnings: [`${subject} is void, so nothing was compared.`], regressed: false };
  }
  const changes: Change[] = [];
  const warnings = environmentWarnings(baseline.environment, report.environment);
  if (baseline.seconds !== report.seconds) {
    warnings.push(`The length differs: ${baseline.seconds} s before, ${report.seconds} s now.`);
  }
  const timerMs = Math.max(baseline.environment.timerResolutionMs, report.environment.timerResolutionMs);
  for (const after of report.scenes) {
    const before = baseline.scenes.find(({ id, renderer }) => id === after.id && renderer === after.renderer);
    const subject = titleOf(after);
    if (!before) warnings.push(`${subject} is not in the baseline.`);
    else if (before.workload !== after.workload) warnings.push(`${subject} has other rules or options than before.`);
    else {
      const [was, is] = [before, after].map(({ canvas }) => `${canvas.width} × ${canvas.height}`);
      if (was !== is) warnings.push(`The canvas of ${subject} differs: ${was} before, ${is} now.`);
      changes.push(...MEASURES.map((measure) => judge(before, after, measure, timerMs)));
    }
  }
  return { changes, warnings, regressed: changes.some(({ verdict }) => verdict === 'slower') };
}

function judge(before: SceneResult, after: SceneResult, measure: Change['measure'], timerMs: number): Change {
  // The mean is the report's own, over all frames. Rounds may differ in length, so the mean of their means is another.
  const [was, is] = [before, after].map(({ rounds }) => {
    const means = rounds.map((round) => summarize(round[`${measure}Ms`]).mean);
    const mean = toThousandths(summarize(samplesOf(rounds, `${measure}Ms`)).mean);
    return { mean, median: summarize(means).p50, standardError: standardError(means) };
  });
  const [lower, higher] = is.mean > was.mean ? [was, is] : [is, was];
  const beyondAnySpread = higher.median > BEYOND_ANY_SPREAD_RATIO * lower.median;
  const noiseMs = Math.max(
    beyondAnySpread ? 0 : NOISE_STANDARD_ERRORS * Math.hypot(was.standardError, is.standardError),
    LEAST_NOISE_SHARE * was.mean,
    LEAST_NOISE_MS,
    timerMs,
  );
  const changeMs = is.mean - was.mean;
  const verdict = changeMs > noiseMs ? 'slower' : changeMs < -noiseMs ? 'faster' : 'same';
  const { id, name, renderer } = after;
  return { id, name, renderer, measure, beforeMs: was.mean, afterMs: is.mean, noiseMs, verdict };
}

function environmentWarnings(before: Environment, after: Environment): string[] {
  const sameRefresh = Math.abs(after.refreshHz / before.refreshHz - 1) <= SAME_REFRESH_SHARE;
  const timerRatio = after.timerResolutionMs / before.timerResolutionMs;
  const facts: [name: string, key: keyof Environment, unit?: string, alike?: boolean][] = [
    ['browser', 'browser'],
    ['system', 'system'],
    ['number of cores', 'cores'],
    ['GPU', 'gpu'],
    ['pixel ratio', 'pixelRatio'],
    ['refresh rate', 'refreshHz', ' Hz', sameRefresh],
    ['timer’s resolution', 'timerResolutionMs', ' ms', timerRatio > 1 / 2 && timerRatio < 2],
  ];
  return facts
    .filter(([, key, , alike]) => !alike && before[key] !== after[key])
    .map(
      ([name, key, unit = '']) =>
        `The ${name} differs: ${before[key] ?? 'none'}${unit} before, ${after[key] ?? 'none'}${unit} now.`,
    );
}
