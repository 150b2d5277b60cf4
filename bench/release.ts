// Storm beside the first release, which is taken from the repository's history and built with today's tools.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Game } from 'bulwark-engine';
import type { Report } from '../src/devtools/benchmark/report.ts';
import { summarize } from '../src/devtools/statistics.ts';
import { printFigure } from './figures.ts';
import { timeInTurns } from './headless/timing.ts';

const RELEASE = '7f5042f';
const TICK_TURNS = [
  { bullets: 100_000, warmUp: 600, rounds: 64, each: 64 },
  { bullets: 1_000_000, warmUp: 100, rounds: 32, each: 32 },
];
/** The release's ramp runs first and last, so that a machine that drifts favours neither. */
const RAMP_ORDER = [0, 1, 1, 0];

const runNode = (cwd: string, ...args: string[]): unknown =>
  execFileSync(process.execPath, args, { cwd, stdio: 'pipe' });

function buildRelease(): string {
  const folder = mkdtempSync(join(tmpdir(), 'bulwark-release-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  execFileSync('git', ['archive', '--output', join(folder, 'source.tar'), RELEASE]);
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: folder });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  runNode(folder, 'node_modules/typescript/bin/tsc', '-p', 'tsconfig.lib.json');
  runNode(folder, 'node_modules/vite/bin/vite.js', 'build');
  return folder;
}

async function startStorm(root: string, bullets: number): Promise<Game> {
  const load = (path: string) => import(pathToFileURL(resolve(root, path)).href);
  const [{ startGame }, { storm }] = await Promise.all([load('lib/src/index.js'), load('lib/src/games/index.js')]);
  return startGame(storm, { seed: 1, bullets });
}

async function compareTicks(roots: string[]): Promise<void> {
  for (const { bullets, ...turns } of TICK_TURNS) {
    const games = await Promise.all(roots.map((root) => startStorm(root, bullets)));
    const works = games.map((game) => () => game.step());
    const [then, now] = timeInTurns(works, turns).map((samples) => summarize(samples).mean);
    if (games[0].log.hashes.join() !== games[1].log.hashes.join()) throw new Error('The two storms have parted.');
    printFigure(
      `A Storm tick at ${bullets.toLocaleString('en-US')}, against ${RELEASE}`,
      `${(then / now).toFixed(2)}x as fast: ${now.toFixed(2)} ms against ${then.toFixed(2)}`,
    );
  }
}

function compareRamps(roots: string[]): void {
  const file = join(roots[0], 'ramp.json');
  const loads: number[][] = [[], []];
  for (const side of RAMP_ORDER) {
    runNode(roots[side], 'lib/bench/frames.js', '--ramp', '--renderer', 'canvas', '--json', file);
    loads[side].push(...(JSON.parse(readFileSync(file, 'utf8')) as Report).ramps[0].repeats);
  }
  const [then, now] = loads.map((each) => Math.round(summarize(each).mean / 1000));
  printFigure('The largest Storm that the canvas holds at 60 frames a second', `${now},000 projectiles`);
  printFigure(`The same, against ${RELEASE}’s ${then},000`, `${(now / then).toFixed(2)}x`);
}

console.log(`Building ${RELEASE}. This takes about four minutes in all.`);
const roots = [buildRelease(), resolve('.')];
await compareTicks(roots);
compareRamps(roots);
