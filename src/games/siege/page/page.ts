import { button } from 'bulwark-engine/runtime';
import { el, type GamePage, type Host } from '../../host/index.ts';
import type { Difficulty } from '../options.ts';
import { LOST } from '../world.ts';
import { toggleWholeField } from './camera-controls.ts';
import { cartridge, ordersOf } from './cartridge.ts';
import { addFlow, isUnderWay, LEVELS, type SiegeGame } from './flow.ts';
import type { SiegePlayer } from './orders.ts';
import { boardOf, scoreboard } from './scoreboard.ts';
import { dayOfSeed, endOfDay, seedOfTheDay } from './seed-of-the-day.ts';
import { addStatus } from './status.ts';
import { addTray, setAttribute } from './tray.ts';
import { capitalised } from './words.ts';

function nameOf(difficulty: string, seed: number): string {
  const day = dayOfSeed(seed)?.toLocaleDateString('en-GB', { day: 'numeric', month: 'short' });
  return [day, capitalised(difficulty)].filter(Boolean).join(', ');
}

export const page: GamePage = {
  cartridge,
  saves: true,
  darkRoom: true,
  scoreboard,
  variant: ({ options }: SiegeGame) => nameOf(options.difficulty, options.seed),
  // A day's field has one save, whatever difficulty its link suggests.
  saveOptions: ({ difficulty, ...rest }) =>
    difficulty && !dayOfSeed(Number(rest.seed)) ? { difficulty, ...rest } : rest,
  expiresAt: ({ options }: SiegeGame) => endOfDay(options.seed),
  scoreTables: ({ options: { seed } }: SiegeGame) =>
    [...(dayOfSeed(seed) ? [seed] : []), 0].flatMap((field) =>
      LEVELS.map((difficulty) => ({ board: boardOf(difficulty, field), title: nameOf(difficulty, field) })),
    ),
  isUnderWay,
  score: ({ world }: SiegeGame) => world.tally.score,
  // A game that goes on after its win raises its own entry.
  results: ({ world: { play, tally, wave } }: SiegeGame) => [
    play.hasWon || play.phase === LOST
      ? { score: tally.score, note: `Wave ${wave.number}${play.hasWon ? ', won' : ''}` }
      : null,
  ],
  start(host: Host<SiegePlayer>) {
    const orders = ordersOf(host.player);
    addStatus(host, orders);
    addTray(host, orders);
    addButtons(host, addFlow(host));
  },
};

function addButtons(host: Host<SiegePlayer>, startAnew: (difficulty: Difficulty) => void): void {
  const { player, bar, menu } = host;
  const inBar = (label: string, icon: string, key: string, act: () => void): HTMLElement =>
    bar.appendChild(button(label, act, { 'data-icon': icon, 'aria-keyshortcuts': key, 'data-returns-keys': true }));
  const toggleSpeed = (): void => {
    if (player.mode === 'play') player.setSpeed(player.speed === 2 ? 1 : 2);
  };
  const speed = inBar('Double speed', 'autoplay', 'X', toggleSpeed);
  inBar('Whole field', 'valley', 'V', () => toggleWholeField(player));
  player.input.button({ letters: ['x'], pad: ['rightTrigger'], onPress: toggleSpeed });
  player.on('change', () => setAttribute(speed, 'aria-pressed', player.speed === 2));

  const isDaily = host.addressOptions.seed === seedOfTheDay();
  menu.append(
    ...LEVELS.map((level) => button(`New ${level} game`, () => startAnew(level), { 'data-icon': 'restart' })),
    el(
      'a',
      { class: 'button', href: host.addressWith(isDaily ? {} : { seed: seedOfTheDay() }), 'data-icon': 'target' },
      isDaily ? 'Any field' : 'Seed of the day',
    ),
    button('High scores', host.showScores, { 'data-icon': 'scores' }),
  );
}
