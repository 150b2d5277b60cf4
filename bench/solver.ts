// Plays seeded games with the solvers, through the real rules, and reports each figure against its target.
import { parseArgs } from 'node:util';
import { startGame } from 'bulwark-engine';
import { classic, gravity } from 'bulwark-engine/games';
import { ClassicSolver } from '../src/games/classic/solver/solver.ts';
import { GravitySolver } from '../src/games/gravity/solver/solver.ts';
import { parseSeeds } from './seeds.ts';

const USAGE = `Usage: npm run bench:solver -- [--game classic|gravity|gravity-easy] [--seeds FIRST-LAST]
Without --game it plays classic (seeds 1-50) and gravity (seeds 1-100). It exits with 1 if a target is missed.`;
const MAX_MEAN_NODES = 30_000;
const LAST_CLASSIC_TILE = 8192;

interface Totals {
  moves: number;
  nodes: number;
  mostNodes: number;
  ms: number;
}

interface Benchmark {
  lastSeed: number;
  /** Each tile, and the percentage of games that must reach it. */
  targets: { tile: number; percent: number }[];
  /** Returns the largest tile. */
  play(seed: number, totals: Totals): number;
}

function timed<Suggestion extends { nodes: number }>(totals: Totals, suggest: () => Suggestion | null): Suggestion {
  const start = performance.now();
  const suggestion = suggest();
  totals.ms += performance.now() - start;
  if (!suggestion) throw new Error('The solver found no move in a game that is not over.');
  totals.moves++;
  totals.nodes += suggestion.nodes;
  totals.mostNodes = Math.max(totals.mostNodes, suggestion.nodes);
  return suggestion;
}

function playClassic(seed: number, totals: Totals): number {
  const solver = new ClassicSolver();
  const game = startGame(classic, { seed });
  for (;;) {
    const { board, phase } = game.describe();
    const top = Math.max(...board.flat());
    if (phase === 'lost' || top >= LAST_CLASSIC_TILE) return top;
    const input = phase === 'won' ? { keepGoing: true } : { move: timed(totals, () => solver.suggest(board)).move };
    if (!game.step(input)) throw new Error(`The rules refused a suggested move (seed ${seed}).`);
  }
}

function playGravity(seed: number, totals: Totals, easy: boolean): number {
  const solver = new GravitySolver();
  const game = startGame(gravity, { seed, easy });
  for (;;) {
    const { board, phase } = game.describe();
    if (phase !== 'playing') return Math.max(...board.flat());
    const { select, move } = timed(totals, () => solver.suggest(board, easy));
    game.step({ select });
    if (!game.step({ move })) throw new Error(`The rules refused a suggested move (seed ${seed}).`);
  }
}

const GRAVITY_TARGETS = [{ tile: 2048, percent: 55 }];
const BENCHMARKS: Record<string, Benchmark> = {
  classic: {
    lastSeed: 50,
    targets: [
      { tile: 2048, percent: 98 },
      { tile: LAST_CLASSIC_TILE, percent: 84 },
    ],
    play: playClassic,
  },
  gravity: { lastSeed: 100, targets: GRAVITY_TARGETS, play: (seed, totals) => playGravity(seed, totals, false) },
  'gravity-easy': { lastSeed: 100, targets: GRAVITY_TARGETS, play: (seed, totals) => playGravity(seed, totals, true) },
};

function withCommas(count: number): string {
  return Math.round(count).toLocaleString('en-US');
}

function report(figure: string, target: string, met: boolean): void {
  console.log(`  ${figure} (target: ${target}) ${met ? 'met' : 'MISSED'}`);
  if (!met) process.exitCode = 1;
}

function run(name: string, [first, last]: [number, number] = [1, BENCHMARKS[name].lastSeed]): void {
  const { play, targets } = BENCHMARKS[name];
  const games = last - first + 1;
  const totals: Totals = { moves: 0, nodes: 0, mostNodes: 0, ms: 0 };
  const tops: number[] = [];
  for (let seed = first; seed <= last; seed++) {
    const movesBefore = totals.moves;
    const top = play(seed, totals);
    tops.push(top);
    console.error(`${name} ${tops.length}/${games}: seed ${seed} reached ${top}, ${totals.moves - movesBefore} moves`);
  }

  console.log(`${name}, seeds ${first} to ${last}`);
  for (const { tile, percent } of targets) {
    const reached = tops.filter((top) => top >= tile).length;
    const needed = Math.ceil((games * percent) / 100);
    report(`${tile} in ${reached} of ${games} games`, `at least ${needed}`, reached >= needed);
  }
  const { moves, nodes, mostNodes, ms } = totals;
  const meanNodes = nodes / moves;
  report(`${withCommas(meanNodes)} nodes a move`, `at most ${withCommas(MAX_MEAN_NODES)}`, meanNodes <= MAX_MEAN_NODES);
  console.log(`  ${withCommas(mostNodes)} nodes in the costliest move`);
  console.log(`  ${(ms / moves).toFixed(2)} ms a move, ${(nodes / ms / 1000).toFixed(1)}M nodes a second`);
}

function readFlags(): { names: string[]; seeds?: [number, number] } {
  try {
    const { game, seeds, help } = parseArgs({
      options: { game: { type: 'string' }, seeds: { type: 'string' }, help: { type: 'boolean' } },
    }).values;
    if (help) {
      console.log(USAGE);
      process.exit(0);
    }
    if (game !== undefined && !Object.hasOwn(BENCHMARKS, game)) {
      throw new RangeError(`--game must be one of ${Object.keys(BENCHMARKS).join(', ')}, not "${game}".`);
    }
    return { names: game ? [game] : ['classic', 'gravity'], seeds: seeds === undefined ? seeds : parseSeeds(seeds) };
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : error}\n${USAGE}`);
    process.exit(2);
  }
}

const { names, seeds } = readFlags();
for (const name of names) run(name, seeds);
