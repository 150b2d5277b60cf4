import { accessSync, constants, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { type Contender, SCENES, type SceneName } from './protocol.ts';

const SCENE_NAMES = Object.keys(SCENES) as SceneName[];
const CONTENDERS: readonly Contender[] = Object.values(SCENES).flat();
const DEFAULT_COUNTS = '1k,10k,100k,1M';
const MAX_COUNT = 1_000_000;
const MAX_ROUNDS = 1000;
const MULTIPLIERS: Record<string, number> = { '': 1, k: 1000, m: 1_000_000 };

export const USAGE = `Usage: npm run bench:peers -- [options]
  --json FILE        Write the results to FILE as well.
  --counts LIST      Numbers of sprites, up to 1M (default: ${DEFAULT_COUNTS}).
  --scenes LIST      What runs (default: all).
  --contenders LIST  Who runs (default: all).
${SCENE_NAMES.map((scene) => `                     Scene ${scene}: ${SCENES[scene].join(', ')}.`).join('\n')}
  --rounds N         Turns that each contender takes at each count (default: 8; 12 for artwork at 100k; 3 above).
  --headed           Open browser windows. A GPU is used without them too.
A contender that fails is reported as failed, and the others still count. The status is then 4.
It is 1 if the whole run failed, and 2 for a bad option.`;

export interface Flags {
  help: boolean;
  json: string | undefined;
  /** Rising. */
  counts: number[];
  scenes: SceneName[];
  contenders: Contender[];
  rounds: number | undefined;
  headed: boolean;
}

/** Throws an error that names the bad flag. */
export function parseFlags(args: string[]): Flags {
  const { values } = parseArgs({
    args,
    options: {
      help: { type: 'boolean', short: 'h', default: false },
      json: { type: 'string' },
      counts: { type: 'string', default: DEFAULT_COUNTS },
      scenes: { type: 'string', default: SCENE_NAMES.join() },
      contenders: { type: 'string', default: CONTENDERS.join() },
      rounds: { type: 'string' },
      headed: { type: 'boolean', default: false },
    },
  });
  return {
    help: values.help,
    json: values.json === undefined ? undefined : writablePath(values.json),
    counts: [...new Set(values.counts.split(',').map(parseCount))].sort((a, b) => a - b),
    scenes: parseNames('--scenes', values.scenes, SCENE_NAMES),
    contenders: parseNames('--contenders', values.contenders, CONTENDERS),
    rounds: values.rounds === undefined ? undefined : parseRounds(values.rounds),
    headed: values.headed,
  };
}

function parseCount(text: string): number {
  const match = /^(\d+)([km]?)$/.exec(text.trim().toLowerCase());
  const count = match ? Number(match[1]) * MULTIPLIERS[match[2]] : 0;
  if (count >= 1 && count <= MAX_COUNT) return count;
  throw new RangeError(`--counts takes whole numbers from 1 to 1M, such as 500,10k, not "${text}".`);
}

function parseNames<Name extends string>(flag: string, list: string, known: readonly Name[]): Name[] {
  return list.split(',').map((text) => {
    const name = known.find((each) => each === text.trim());
    if (name) return name;
    throw new RangeError(`${flag} takes names from the list below, not "${text}".`);
  });
}

function parseRounds(text: string): number {
  const rounds = Number(text);
  if (Number.isInteger(rounds) && rounds >= 1 && rounds <= MAX_ROUNDS) return rounds;
  throw new RangeError(`--rounds takes a whole number from 1 to ${MAX_ROUNDS}, not "${text}".`);
}

/** Checked first, so that minutes of measuring are not lost. An earlier report is left alone until the end. */
function writablePath(file: string): string {
  const path = resolve(file);
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (found?.isDirectory() || file.endsWith('/')) throw new Error('it names a folder');
    const folder = statSync(dirname(path), { throwIfNoEntry: false });
    if (!folder?.isDirectory()) throw new Error(`there is no folder ${dirname(path)}`);
    accessSync(found ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw new Error(`--json cannot write "${file}": ${error instanceof Error ? error.message : error}.`);
  }
  return path;
}
