// The report's format. Reports are kept as baselines, so a change that old readers would misread needs a new version.
import * as v from 'valibot';
import { readFields, readJson } from '../../timeline/files/read-file.ts';

/** The longest run, indented again and saved as UTF-16, is well under the limit. */
export const REPORT_FILE = {
  noun: 'benchmark report',
  format: 'bulwark-benchmark',
  version: 1,
  maxBytes: 32 * 2 ** 20,
} as const;
export const SECONDS = { least: 0.5, usual: 5, most: 120 } as const;
export const RENDERER_CHOICES = ['auto', 'webgl', 'canvas', 'both'] as const;
/** The renderer to measure, or both. */
export type RendererPlan = (typeof RENDERER_CHOICES)[number];

const MAX_TEXT_CHARS = 500;
const MAX_RESULTS = 200;
const MAX_ROUNDS = 100;
const MAX_AMOUNT = 1e12;

/** Text from a file ends up in terminals, where a control character would be a command. */
const text = v.pipe(
  v.string(),
  v.maxLength(MAX_TEXT_CHARS),
  v.transform((given) => given.replace(/\p{Cc}/gu, ' ')),
);
const utcTime = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((given) => !Number.isNaN(Date.parse(given))),
  v.transform((given) => new Date(given).toISOString()),
);
const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_AMOUNT));
const count = v.pipe(amount, v.integer());
const samples = v.pipe(v.array(amount), v.minLength(1));
const renderer = v.picklist(['webgl', 'canvas']);
const summary = v.object({ count, mean: amount, p50: amount, p95: amount, p99: amount, max: amount });

const ENVIRONMENT = v.object({
  browser: text,
  system: text,
  cores: count,
  /** null without WebGL2. */
  gpu: v.nullable(text),
  softwareGpu: v.boolean(),
  refreshHz: v.pipe(amount, v.gtValue(0)),
  timerResolutionMs: amount,
  pixelRatio: amount,
});

const ROUND = v.pipe(
  v.object({ simulationMs: samples, drawMs: samples, intervalMs: samples, gpuMs: v.array(amount) }),
  v.check(
    ({ simulationMs, drawMs, intervalMs }) =>
      simulationMs.length === intervalMs.length && drawMs.length === intervalMs.length,
  ),
);

const FIGURES = v.object({
  simulation: summary,
  draw: summary,
  interval: summary,
  gpu: v.nullable(summary),
  averageFps: amount,
  onePercentLowFps: amount,
  missedFrames: count,
});

const SCENE_RESULT = v.object({
  id: text,
  name: text,
  renderer,
  rendererName: text,
  /** A digest of the rules, their version and the options. Results compare only if it is equal. */
  workload: text,
  canvas: v.object({ width: count, height: count }),
  /** More than were measured, if the time ran out. */
  plannedFrames: count,
  ...FIGURES.entries,
  rounds: v.pipe(v.array(ROUND), v.minLength(2), v.maxLength(MAX_ROUNDS)),
});

const RAMP_RESULT = v.object({
  id: text,
  name: text,
  unit: text,
  renderer,
  min: count,
  max: count,
  /** The largest load held in each repeat; 0 if not even `min` was. */
  repeats: v.pipe(v.array(count), v.minLength(1), v.maxLength(MAX_ROUNDS)),
});

const REPORT = v.object({
  format: v.literal(REPORT_FILE.format),
  version: v.literal(REPORT_FILE.version),
  startedAt: utcTime,
  seconds: amount,
  /** Why the figures cannot be trusted, or null. */
  void: v.nullable(text),
  environment: ENVIRONMENT,
  scenes: v.pipe(v.array(SCENE_RESULT), v.maxLength(MAX_RESULTS)),
  ramps: v.pipe(v.array(RAMP_RESULT), v.maxLength(MAX_RESULTS)),
});

export type Environment = v.InferOutput<typeof ENVIRONMENT>;
export type Round = v.InferOutput<typeof ROUND>;
export type Figures = v.InferOutput<typeof FIGURES>;
/** The times of one scene under one renderer. The guide to the benchmark lists its fields. */
export type SceneResult = v.InferOutput<typeof SCENE_RESULT>;
export type RampResult = v.InferOutput<typeof RAMP_RESULT>;
/**
 * The results of a benchmark and the device that gave them, as plain data that `JSON.stringify` can store. The guide to
 * the benchmark lists its fields.
 * @see {@link runBenchmark}
 */
export type Report = v.InferOutput<typeof REPORT>;

/**
 * Reads a report's JSON, of up to 32 MiB. It throws an error that says what is wrong with a bad one.
 * @example
 * ```ts
 * const baseline = parseReport(text);
 * ```
 */
export function parseReport(source: string | Uint8Array): Report {
  return readFields(REPORT_FILE, REPORT, readJson(REPORT_FILE, source));
}

/** How one measure of one scene differs between two reports. */
export interface Change {
  /** `id`, `name` and `renderer` say which scene it is. */
  id: string;
  name: string;
  renderer: SceneResult['renderer'];
  /** Which time is compared. */
  measure: 'simulation' | 'draw' | 'interval';
  /** `beforeMs` and `afterMs` are its means. A difference within `noiseMs` has the `verdict` `'same'`. */
  beforeMs: number;
  afterMs: number;
  noiseMs: number;
  verdict: 'slower' | 'faster' | 'same';
}

/**
 * How two reports differ.
 * @see {@link compareReports}
 */
export interface Comparison {
  /** One change for each measure of the scenes that both reports have. There are none if either is void. */
  changes: Change[];
  /** Sentences on what differs besides the code, and on what could not be compared. */
  warnings: string[];
  /** Whether any change is `'slower'`. */
  regressed: boolean;
}
