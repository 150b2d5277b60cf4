import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { parseReport, RENDERER_CHOICES, REPORT_FILE, type Report, SECONDS } from '../src/devtools/benchmark/report.ts';
import { requireBytesInLimit } from '../src/timeline/files/replay/format.ts';
import { git } from './builds.ts';
import { PART_NAMES, REPORT_PARTS } from './parts.ts';
import { SCENES } from './peers/protocol.ts';
import { UsageError } from './run.ts';

const GAMES = ['classic', 'gravity', 'gravity-easy'] as const;
const MAX_SEED = 0xffff_ffff;

export const HELP = `Usage: npm run bench -- [PART…] [options]

With no part, it plays seeded scenes in Chromium and reports what a frame costs.
  --scenes A,B       Scene ids, such as 2048,storm-100k, or "all" (default: all but the heaviest)
  --renderer NAME    ${RENDERER_CHOICES.join(', ')} (default both; auto in a part)
  --seconds N        The length of a scene, at 60 frames a second: ${SECONDS.least} to ${SECONDS.most} (default ${SECONDS.usual})
  --ramp             Find the largest Storm that holds the refresh rate; no scenes run unless --scenes names some
  --json FILE        Write the report, with every frame; or the figures of the parts
  --csv FILE         Write a row of figures for each scene
  --baseline FILE    Compare with an earlier JSON report
  --headed           Show the browser, to measure on a real display. A GPU is used either way

The parts are ${PART_NAMES.join(', ')}.
"report" stands for all but the last two.
  --against COMMIT   Build that commit, let the two builds take turns, and print the ratio of each cost
  --publish          Put the figures into docs/figures.json and the docs. With no part, only rewrite the docs
  --rounds N         How many turns each work takes
  --counts A,B       artwork, sprites: numbers of sprites, such as 500,10k,1M
  --contenders A,B   artwork, sprites, collision: who runs
  --seeds FIRST-LAST balance, bots, solver: the games to play
  --game NAME        solver: ${GAMES.join(', ')} (default: the first two)
  --profile FILE     siege, diggers: write a profile of the last round

Exit status: 0 on success, 1 on a regression or, if nothing is compared, a missed target, 2 for a wrong command or
file, 3 if the run failed, or was void, or no scene could be compared.`;

export type Flags = NonNullable<ReturnType<typeof readCommand>>;

const [TEXT, SWITCH] = [{ type: 'string' }, { type: 'boolean' }] as const;
/** Those that change what a part measures, and so are published with its figures. */
const SETTINGS = {
  scenes: TEXT,
  renderer: TEXT,
  seconds: TEXT,
  rounds: TEXT,
  counts: TEXT,
  contenders: TEXT,
  seeds: TEXT,
  game: TEXT,
};
const FILES = { json: TEXT, csv: TEXT, baseline: TEXT, profile: TEXT };
const OPTIONS = { ...SETTINGS, ...FILES, against: TEXT, publish: SWITCH, ramp: SWITCH, headed: SWITCH };

/** Checks all that it can now, so that no mistake costs a run. null asks for the help. */
export function readCommand(args: string[]) {
  if (args.includes('--help') || args.includes('-h')) return null;
  const { values, positionals } = asUsage('', () => parseArgs({ args, options: OPTIONS, allowPositionals: true }));
  const read = <Value>(flag: keyof typeof values, parse: (text: string) => Value): Value | undefined =>
    values[flag] === undefined ? undefined : asUsage(`--${flag} ${values[flag]}: `, () => parse(String(values[flag])));
  const named = values.against !== undefined && positionals.length === 0 ? ['frames'] : positionals;
  const flags = {
    parts: named.flatMap((name) =>
      name === 'report' ? REPORT_PARTS : asUsage(`The part "${name}": `, () => oneOf(PART_NAMES)(name)),
    ),
    settings: Object.entries(values).flatMap(([flag, value]) => (flag in SETTINGS ? `--${flag} ${value}` : [])),
    sceneIds: read('scenes', listOf(String)),
    renderer: read('renderer', oneOf(RENDERER_CHOICES)),
    seconds: read('seconds', (text) => within(Number(text), SECONDS.least, SECONDS.most)) ?? SECONDS.usual,
    rounds: read('rounds', (text) => parseCount(text, 1000)),
    counts: read(
      'counts',
      listOf((text) => parseCount(text, 1_000_000)),
    )?.sort((a, b) => a - b),
    contenders: read('contenders', listOf(oneOf([...new Set(Object.values(SCENES).flat())]))),
    seeds: read('seeds', parseSeeds),
    game: read('game', oneOf(GAMES)),
    against: read('against', findCommit),
    jsonPath: read('json', outputPath),
    csvPath: read('csv', outputPath),
    profilePath: read('profile', outputPath),
    baseline: read('baseline', readBaseline),
    ramp: values.ramp ?? false,
    publish: values.publish ?? false,
    headed: values.headed ?? false,
  };
  if (flags.jsonPath && flags.jsonPath === flags.csvPath) throw new UsageError('--json and --csv name the same file.');
  if (flags.baseline && flags.ramp && !flags.sceneIds) {
    throw new UsageError('--baseline compares scenes, and --ramp alone runs none. Add --scenes.');
  }
  if (flags.against && flags.rounds === 1)
    throw new UsageError('--against needs two rounds or more to tell the noise.');
  if (flags.parts.length > 0 && (flags.baseline || flags.csvPath || flags.ramp)) {
    throw new UsageError('--baseline, --csv and --ramp go with neither a part nor --against.');
  }
  return flags;
}

function oneOf<Name extends string>(names: readonly Name[]): (text: string) => Name {
  return (text) => {
    if (names.includes(text as Name)) return text as Name;
    throw new Error(`It must be one of ${names.join(', ')}.`);
  };
}

function listOf<Value>(parse: (text: string) => Value): (text: string) => Value[] {
  return (text) => {
    const values = text
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(parse);
    if (values.length === 0) throw new Error('It needs at least one.');
    return [...new Set(values)];
  };
}

function within(value: number, least: number, most: number): number {
  if (value >= least && value <= most) return value;
  throw new Error(`It must be from ${least} to ${most}.`);
}

function parseCount(text: string, most: number): number {
  const [, digits, unit] = /^(\d+)([km]?)$/.exec(text.toLowerCase()) ?? [];
  return within(Number(digits) * (unit === 'm' ? 1_000_000 : unit === 'k' ? 1000 : 1), 1, most);
}

function parseSeeds(text: string): [first: number, last: number] {
  const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  if (Number(first) <= Number(last) && Number(last) <= MAX_SEED) return [Number(first), Number(last)];
  throw new Error(`It must be one seed or a rising range such as 1-50, within 0-${MAX_SEED}.`);
}

function findCommit(name: string): string {
  try {
    return git('rev-parse', '--verify', '--short', '--end-of-options', `${name}^{commit}`);
  } catch {
    throw new Error('There is no such commit.');
  }
}

/** npm runs a script in the package's folder, but a path means what it did where it was typed. */
function fromShell(path: string): string {
  return resolve(process.env.INIT_CWD ?? '', path);
}

function readBaseline(name: string): Report {
  const path = fromShell(name);
  if (!existsSync(path)) throw new Error('There is no such file.');
  const file = statSync(path);
  if (!file.isFile()) throw new Error(`It is ${file.isDirectory() ? 'a folder' : 'not a plain file'}.`);
  requireBytesInLimit(file.size, REPORT_FILE);
  const report = parseReport(readFileSync(path));
  if (report.void !== null) throw new Error(`That run is void. ${report.void}`);
  return report;
}

function outputPath(name: string): string {
  const path = fromShell(name);
  if (!existsSync(dirname(path)) || !statSync(dirname(path)).isDirectory()) throw new Error('There is no such folder.');
  if (existsSync(path) && statSync(path).isDirectory()) throw new Error('It is a folder. Name a file.');
  accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  return path;
}

function asUsage<Result>(prefix: string, attempt: () => Result): Result {
  try {
    return attempt();
  } catch (error) {
    throw new UsageError(prefix + (error as Error).message);
  }
}
