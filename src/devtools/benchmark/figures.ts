// From samples to the figures of a report. docs/benchmark.md states each definition.
import { percentile, type Summary, summarize } from '../statistics.ts';
import type { Figures, Round } from './report.ts';

export const MS_PER_SECOND = 1000;
/** Intervals are whole refresh periods give or take some jitter, so the line is drawn between one and two. */
const MISSED_AFTER_PERIODS = 1.5;
const REFRESH_JITTER_SHARE = 0.3;

/** For milliseconds, that is finer than any browser's timer. */
export function toThousandths(value: number): number {
  return Math.round(value * 1000) / 1000;
}

/** Averages the punctual frames: a median would be a whole millisecond under a coarse timer. */
export function refreshRateOf(idleIntervalsMs: readonly number[]): number {
  const typicalMs = percentile(Float64Array.from(idleIntervalsMs.filter((ms) => ms > 0)).sort(), 25);
  const punctual = idleIntervalsMs.filter((ms) => Math.abs(ms - typicalMs) <= REFRESH_JITTER_SHARE * typicalMs);
  return Math.round((10 * MS_PER_SECOND) / summarize(punctual).mean) / 10;
}

export function missedAfterMs(refreshHz: number): number {
  return (MISSED_AFTER_PERIODS * MS_PER_SECOND) / refreshHz;
}

export function countMissed(intervalsMs: readonly number[], refreshHz: number): number {
  return intervalsMs.filter((ms) => ms > missedAfterMs(refreshHz)).length;
}

/** The rate of the slowest 1% of frames, rounded up to a whole frame. */
export function onePercentLowFps(intervalsMs: readonly number[]): number {
  const slowest = Float64Array.from(intervalsMs)
    .sort()
    .slice(-Math.ceil(intervalsMs.length / 100));
  return toFps(summarize(slowest).mean);
}

export function samplesOf(rounds: readonly Round[], measure: keyof Round): number[] {
  return rounds.flatMap((round) => round[measure]);
}

export function figuresOf(rounds: readonly Round[], refreshHz: number): Figures {
  const intervalsMs = samplesOf(rounds, 'intervalMs');
  const gpuMs = samplesOf(rounds, 'gpuMs');
  return {
    simulation: roundedSummary(samplesOf(rounds, 'simulationMs')),
    draw: roundedSummary(samplesOf(rounds, 'drawMs')),
    interval: roundedSummary(intervalsMs),
    gpu: gpuMs.length > 0 ? roundedSummary(gpuMs) : null,
    averageFps: toThousandths(toFps(summarize(intervalsMs).mean)),
    onePercentLowFps: toThousandths(onePercentLowFps(intervalsMs)),
    missedFrames: countMissed(intervalsMs, refreshHz),
  };
}

function toFps(intervalMs: number): number {
  return intervalMs > 0 ? MS_PER_SECOND / intervalMs : 0;
}

function roundedSummary(samples: readonly number[]): Summary {
  const summary = summarize(samples);
  return { ...summary, mean: toThousandths(summary.mean) };
}
