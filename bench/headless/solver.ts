// Plays seeded games with the solvers, through the real rules.
import { startGame } from 'bulwark-engine';
import { classic, gravity } from 'bulwark-engine/games';
import { formatCount } from '../../src/devtools/benchmark/wording.ts';
import { summarize } from '../../src/devtools/statistics.ts';
import { ClassicSolver } from '../../src/games/classic/solver/solver.ts';
import { GravitySolver } from '../../src/games/gravity/solver/solver.ts';
import type { Run } from '../run.ts';

const MAX_MEAN_NODES = 30_000;
const LAST_CLASSIC_TILE = 8192;
/** Each tile, and the percentage of games that must reach it. */
const CLASSIC_TARGETS = new Map([
  [2048, 98],
  [LAST_CLASSIC_TILE, 84],
]);
const GRAVITY_TARGETS = new Map([[2048, 55]]);

/** Times a solver's search, and notes its nodes. */
type Ask = <Suggestion extends { nodes: number }>(suggest: () => Suggestion | null) => Suggestion;

/** Returns the largest tile, as `playGravity` does. */
function playClassic(seed: number, ask: Ask): number {
  const solver = new ClassicSolver();
  const game = startGame(classic, { seed });
  for (;;) {
    const { board, phase } = game.describe();
    const top = Math.max(...board.flat());
    if (phase === 'lost' || top >= LAST_CLASSIC_TILE) return top;
    const input = phase === 'won' ? { keepGoing: true } : { move: ask(() => solver.suggest(board)).move };
    if (!game.step(input)) throw new Error(`The rules refused a suggested move (seed ${seed}).`);
  }
}

function playGravity(seed: number, ask: Ask, easy: boolean): number {
  const solver = new GravitySolver();
  const game = startGame(gravity, { seed, easy });
  for (;;) {
    const { board, phase } = game.describe();
    if (phase !== 'playing') return Math.max(...board.flat());
    const { select, move } = ask(() => solver.suggest(board, easy));
    game.step({ select });
    if (!game.step({ move })) throw new Error(`The rules refused a suggested move (seed ${seed}).`);
  }
}

export async function solver(run: Run): Promise<void> {
  for (const name of run.flags.game ? [run.flags.game] : ['classic', 'gravity']) {
    const isClassic = name === 'classic';
    const [first, last] = run.flags.seeds ?? [1, isClassic ? 50 : 100];
    const [tops, nodeCounts]: number[][] = [[], []];
    /** Of each move of each game. */
    const timesMs: number[][] = [];
    const ask: Ask = (suggest) => {
      const startMs = performance.now();
      const suggestion = suggest();
      timesMs.at(-1)?.push(performance.now() - startMs);
      if (!suggestion) throw new Error('The solver found no move in a game that is not over.');
      nodeCounts.push(suggestion.nodes);
      return suggestion;
    };
    for (let seed = first; seed <= last; seed++) {
      await run.pass();
      timesMs.push([]);
      tops.push(isClassic ? playClassic(seed, ask) : playGravity(seed, ask, name === 'gravity-easy'));
      console.error(`${name}: seed ${seed} reached ${tops.at(-1)}`);
    }
    for (const [tile, percent] of isClassic ? CLASSIC_TARGETS : GRAVITY_TARGETS) {
      const reached = tops.filter((top) => top >= tile).length;
      const needed = Math.ceil((tops.length * percent) / 100);
      run.figure(`${name}, seeds ${first} to ${last}: ${tile}`, `in ${reached} of ${tops.length} games`, [
        `at least ${needed}`,
        reached >= needed,
      ]);
    }
    const { mean } = run.cost(`${name}: a move, ms`, timesMs);
    const searched = summarize(nodeCounts);
    const nodes = Math.round(searched.mean);
    run.figure(`${name}: nodes a move`, `mean ${formatCount(nodes)}, most ${formatCount(searched.max)}`, [
      `a mean of at most ${formatCount(MAX_MEAN_NODES)}`,
      nodes <= MAX_MEAN_NODES,
    ]);
    run.figure(`${name}: a move`, `${mean.toFixed(2)} ms, ${(nodes / mean / 1000).toFixed(1)}M nodes a second`);
  }
}
