import { defineRules, type Game, startGame, type World } from 'bulwark-engine';
import { type Run, timeEach } from '../run.ts';

export const ROLLBACK_TICKS = 8;
const MOST_PLAIN_TICKS = 14;

/** A game that takes no input. */
export function startIdleGame<W extends World>(createWorld: () => W, systems: ((world: W) => void)[]) {
  const rules = { id: 'bench', version: 1, inputLimit: 1, encode: () => 0, createWorld, systems, describe: () => ({}) };
  return startGame(defineRules(rules), { seed: 1 });
}

/**
 * Times 8 ticks back and forth again in one game, against plain ticks in its twin. The game moves on a tick before each
 * rollback, as a game over a network does, and so meets hashes and keyframes.
 */
export async function timeRollbacks(run: Run, name: string, [plain, rolled]: Game[], rounds: number) {
  rolled.keepRecent(ROLLBACK_TICKS);
  for (const game of [plain, rolled]) timeEach(2 * ROLLBACK_TICKS, () => game.step());
  const rollBack = (): void => {
    rolled.seek(rolled.tick - ROLLBACK_TICKS);
    for (let i = 0; i < ROLLBACK_TICKS; i++) rolled.step();
  };
  const keptMs: number[][] = [];
  const takeTurn = (): number[] => {
    const pairs = Array.from({ length: 16 }, () => [...timeEach(1, () => rolled.step()), ...timeEach(1, rollBack)]);
    keptMs.push(pairs.map(([stepMs]) => stepMs));
    return pairs.map(([, rollbackMs]) => rollbackMs);
  };
  const [plainMs, rollbackMs] = await run.inTurns([() => timeEach(16, () => plain.step()), takeTurn], rounds);
  if (plain.hash() !== rolled.hash()) throw new Error('The rollbacks have changed the game.');
  const meanOf = (what: string, turns: number[][]): number => run.cost(`${name}: ${what}, ms`, turns).mean;
  const [tickMs, backMs] = [meanOf('a plain tick', plainMs), meanOf('8 ticks back and forth', rollbackMs)];
  const target: [string, boolean] = [`at most ${MOST_PLAIN_TICKS}`, backMs <= MOST_PLAIN_TICKS * tickMs];
  return {
    tickMs,
    rollbackTicks: backMs / tickMs,
    keptTicks: meanOf('a tick with keepRecent', keptMs) / tickMs,
    target,
  };
}
