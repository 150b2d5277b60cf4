// The simulation alone, in Node. What is compared takes turns, so that a busy spell slows both sides.
import { cpus } from 'node:os';
import { Random, startGame } from 'bulwark-engine';
import { invaders, invadersBot } from 'bulwark-engine/games';
import { summarize } from '../src/devtools/statistics.ts';
import { printFigure } from './figures.ts';
import { benchCapacity, benchChurn, benchPool } from './headless/entities.ts';
import { benchRollback, benchStepBack } from './headless/rewind.ts';
import { benchMemory, benchStorm } from './headless/storm.ts';
import { timeEach } from './headless/timing.ts';
import { benchWalker } from './headless/walker.ts';

const HALF_HOUR_TICKS = 30 * 60 * 60;
const TICK_MS = 1000 / 60;

function benchInvaders(): void {
  const game = startGame(invaders, { seed: 1, lives: 6 });
  const [playMs] = timeEach(1, () => {
    while (game.tick < HALF_HOUR_TICKS) game.step(invadersBot(game.world));
  });
  const { phase } = game.describe();
  if (phase !== 'playing') throw new Error('The bot lost, so part of the half hour was not play.');
  const speed = (HALF_HOUR_TICKS * TICK_MS) / playMs;
  printFigure('Invaders and its bot, for 30 minutes of play', `${Math.round(speed)}x real time`, {
    text: 'at least 1,000x',
    met: speed >= 1000,
  });

  game.seek(0);
  const plain = summarize(
    timeEach(HALF_HOUR_TICKS / 2000, () => {
      for (let i = 0; i < 2000; i++) game.advance();
    }),
  );
  const random = new Random(1);
  const targets = Array.from({ length: 1000 }, () => random.below(HALF_HOUR_TICKS + 1));
  const passes = [0, 1, 2].map(() => targets.map((tick) => timeEach(1, () => game.seek(tick))[0]));
  // Each seek's median over the passes is its own cost. The single worst time is usually a garbage collection's.
  const seek = summarize(targets.map((_, i) => summarize(passes.map((pass) => pass[i])).p50));
  printFigure(
    'A seek to anywhere in those 30 minutes',
    `median ${seek.p50.toFixed(2)} ms, worst ${seek.max.toFixed(2)} ms`,
    {
      text: 'none longer than 2,000 ticks',
      met: seek.max <= plain.p50,
    },
  );
}

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}. This takes about two minutes.`);
benchMemory();
benchStorm();
benchWalker();
benchInvaders();
benchRollback();
benchStepBack();
benchCapacity();
benchChurn();
benchPool();
