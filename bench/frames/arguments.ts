import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { parseReport, requireReportSize } from '../../src/devtools/benchmark/parse-report.ts';
import { RENDERER_CHOICES, type RendererPlan, type Report, SECONDS } from '../../src/devtools/benchmark/report.ts';

export const HELP = `Usage: npm run bench -- [options]

Plays seeded scenes in Chromium and reports what a frame costs.

Options:
  --scenes A,B     Scene ids, such as 2048,storm-100k, or "all" (default: all but the heaviest)
  --renderer NAME  ${RENDERER_CHOICES.join(', ')} (default both)
  --seconds N      The length of a scene, at 60 frames a second: ${SECONDS.least} to ${SECONDS.most} (default ${SECONDS.usual})
  --ramp           Find the largest Storm that holds the refresh rate; no scenes run unless --scenes names some
  --json FILE      Write the report, with every frame
  --csv FILE       Write a row of figures for each scene
  --baseline FILE  Compare with an earlier JSON report
  --headed         Show the browser, to measure on a real display. A GPU is used either way
  --help

Exit status: 0 on success, 1 on a regression, 2 for a wrong command or file,
3 if the run failed, or was void, or no scene could be compared.`;

/** The command or one of its files is wrong. */
export class UsageError extends Error {}

export interface Command {
  sceneIds: string[] | undefined;
  renderer: RendererPlan;
  seconds: number;
  ramp: boolean;
  headed: boolean;
  jsonPath: string | undefined;
  csvPath: string | undefined;
  baseline: Report | undefined;
}

const OPTIONS = {
  scenes: { type: 'string' },
  renderer: { type: 'string', default: 'both' },
  seconds: { type: 'string', default: String(SECONDS.usual) },
  ramp: { type: 'boolean', default: false },
  json: { type: 'string' },
  csv: { type: 'string' },
  baseline: { type: 'string' },
  headed: { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h' },
} as const;

/** Checks all that it can now, so that no mistake costs a run. null asks for the help. */
export function readCommand(args: string[]): Command | null {
  const { values } = asUsage('', () => parseArgs({ args, options: OPTIONS }));
  if (values.help) return null;
  const renderer = RENDERER_CHOICES.find((choice) => choice === values.renderer);
  if (!renderer) {
    throw new UsageError(`--renderer must be one of ${RENDERER_CHOICES.join(', ')}, not "${values.renderer}".`);
  }
  const seconds = Number(values.seconds);
  if (!(seconds >= SECONDS.least && seconds <= SECONDS.most)) {
    throw new UsageError(`--seconds must be from ${SECONDS.least} to ${SECONDS.most}, not "${values.seconds}".`);
  }
  const sceneIds = values.scenes?.split(/[\s,]+/).filter(Boolean);
  if (sceneIds?.length === 0) throw new UsageError('--scenes needs at least one scene.');
  const [jsonPath, csvPath] = [outputPath('--json', values.json), outputPath('--csv', values.csv)];
  if (jsonPath && jsonPath === csvPath) throw new UsageError('--json and --csv name the same file.');
  if (values.baseline !== undefined && values.ramp && !sceneIds) {
    throw new UsageError('--baseline compares scenes, and --ramp alone runs none. Add --scenes.');
  }
  const baseline = values.baseline === undefined ? undefined : readBaseline(values.baseline);
  return { sceneIds, renderer, seconds, ramp: values.ramp, headed: values.headed, jsonPath, csvPath, baseline };
}

/** npm runs a script in the package's folder, but a path means what it did where it was typed. */
function fromShell(path: string): string {
  return resolve(process.env.INIT_CWD ?? '', path);
}

function readBaseline(name: string): Report {
  return asUsage(`--baseline ${name}: `, () => {
    const path = fromShell(name);
    if (!existsSync(path)) throw new Error('There is no such file.');
    const file = statSync(path);
    if (!file.isFile()) throw new Error(`It is ${file.isDirectory() ? 'a folder' : 'not a plain file'}.`);
    requireReportSize(file.size);
    const report = parseReport(readFileSync(path));
    if (report.void !== null) throw new Error(`That run is void. ${report.void}`);
    return report;
  });
}

function outputPath(flag: string, name: string | undefined): string | undefined {
  if (name === undefined) return undefined;
  return asUsage(`${flag} ${name}: `, () => {
    const path = fromShell(name);
    if (!existsSync(dirname(path)) || !statSync(dirname(path)).isDirectory())
      throw new Error('There is no such folder.');
    if (existsSync(path) && statSync(path).isDirectory()) throw new Error('It is a folder. Name a file.');
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
    return path;
  });
}

function asUsage<Result>(prefix: string, attempt: () => Result): Result {
  try {
    return attempt();
  } catch (error) {
    throw new UsageError(prefix + (error as Error).message);
  }
}
