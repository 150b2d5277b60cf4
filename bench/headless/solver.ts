// Plays seeded games with the solvers, through the real rules.
import { startGame } from 'bulwark-engine';
import { classic, gravity } from 'bulwark-engine/games';
import { formatCount } from '../../src/devtools/benchmark/wording.ts';
import { ClassicSolver } from '../../src/games/classic/solver/solver.ts';
import { GravitySolver } from '../../src/games/gravity/solver/solver.ts';
import type { Run } from '../run.ts';

const MAX_MEAN_NODES = 30_000;
const LAST_CLASSIC_TILE = 8192;

interface Totals {
  /** Of each move of each game. */
  timesMs: number[][];
  nodes: number;
  mostNodes: number;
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
  totals.timesMs.at(-1)?.push(performance.now() - start);
  if (!suggestion) throw new Error('The solver found no move in a game that is not over.');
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

export async function solver(run: Run): Promise<void> {
  for (const name of run.flags.game ? [run.flags.game] : ['classic', 'gravity']) {
    const { play, targets, lastSeed } = BENCHMARKS[name];
    const [first, last] = run.flags.seeds ?? [1, lastSeed];
    const totals: Totals = { timesMs: [], nodes: 0, mostNodes: 0 };
    const tops: number[] = [];
    for (let seed = first; seed <= last; seed++) {
      await run.pass();
      totals.timesMs.push([]);
      tops.push(play(seed, totals));
      console.error(`${name}: seed ${seed} reached ${tops.at(-1)}`);
    }
    for (const { tile, percent } of targets) {
      const reached = tops.filter((top) => top >= tile).length;
      const needed = Math.ceil((tops.length * percent) / 100);
      run.figure(`${name}, seeds ${first} to ${last}: ${tile}`, `in ${reached} of ${tops.length} games`, [
        `at least ${needed}`,
        reached >= needed,
      ]);
    }
    const { mean, count } = run.cost(`${name}: a move, ms`, totals.timesMs);
    const nodes = Math.round(totals.nodes / count);
    run.figure(`${name}: nodes a move`, `mean ${formatCount(nodes)}, most ${formatCount(totals.mostNodes)}`, [
      `a mean of at most ${formatCount(MAX_MEAN_NODES)}`,
      nodes <= MAX_MEAN_NODES,
    ]);
    run.figure(`${name}: a move`, `${mean.toFixed(2)} ms, ${(nodes / mean / 1000).toFixed(1)}M nodes a second`);
  }
}
