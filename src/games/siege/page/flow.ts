// Takes the page from the attract mode to a game, and to its end.
import { type Game, startGame } from 'bulwark-engine';
import { button } from 'bulwark-engine/runtime';
import { el, type Host } from '../../host/index.ts';
import { siegeBot } from '../bot.ts';
import type { Difficulty, SiegeOptions } from '../options.ts';
import { siege } from '../rules.ts';
import { DIFFICULTIES, ENDING_TICKS, FIELD } from '../tuning.ts';
import { LOST, PLAYING, type SiegeWorld, WON } from '../world.ts';
import type { SiegePlayer } from './orders.ts';
import { endOfDay, seedOfTheDay } from './seed-of-the-day.ts';
import { capitalised } from './words.ts';

export type SiegeGame = Game<SiegeWorld, SiegeOptions>;

export const LEVELS = Object.keys(DIFFICULTIES) as Difficulty[];
const post = (value: number, dx: number): [number, number] => [value, FIELD.coreX + dx];
const DEMO = { seed: 6, wave: 9, tiles: [post(256, 60), post(128, -60), post(32, -60), post(64, 130), post(16, -130)] };
/** It starts as the enemy comes into view. */
const DEMO_TICKS = { skipped: 200, last: 10_800 };

const GOAL = 'Drop turrets, merge them to 2048, and keep the core alive.';

export function isUnderWay({ lastTick, world }: SiegeGame): boolean {
  return lastTick > 0 && world.play.phase !== LOST;
}

/** Adds the title and the verdict. Returns the function that starts a new game, and asks first if one could go on. */
export function addFlow(host: Host<SiegePlayer>): (difficulty: Difficulty) => void {
  const { player, session, layout, addressOptions } = host;
  const { input } = player;
  const opened = player.game as SiegeGame;
  const resumes = session.borrowed || isUnderWay(opened) || (session.wasChosen && opened.tick > 0);
  /** The tick of the unplayed or lost game that the page opened on. The attract mode stands in for it while it stays so. */
  let idleTick = resumes || session.wasChosen ? undefined : opened.tick;
  let level = opened.options.difficulty;

  /** Once its day is over, a daily field is played only by someone who comes to it afresh, or tries it `again`. */
  const start = (difficulty = level, { again = false } = {}): void =>
    player.afterSeek(() => {
      const game = player.game as SiegeGame;
      const isPast = Date.now() >= (endOfDay(Number(addressOptions.seed)) ?? Number.POSITIVE_INFINITY);
      if (isPast && game.lastTick > 0 && !again) return host.startAt({}, { difficulty });
      idleTick = undefined;
      const isFresh = game.lastTick === 0 && game.options.difficulty === difficulty && !session.borrowed;
      player.load(isFresh ? game : session.restart({ difficulty }));
    });
  const startAnew = (difficulty: Difficulty, { again = false } = {}): void =>
    host.confirmNewGame(() => start(difficulty, { again }), { pause: true });
  const hasEnded = (): boolean => player.mode === 'play' && player.game.world.play.endedTicks === ENDING_TICKS;
  const keepGoing = (): void => player.afterSeek(() => hasEnded() && player.send({ proceed: true }));
  const pick = (picked: Difficulty): void => {
    level = picked;
    const difficulty = level === 'normal' ? undefined : level;
    daily.setAttribute('href', host.addressWith({ seed: seedOfTheDay(), difficulty }));
    for (const [i, choice] of choices.entries()) choice.setAttribute('aria-pressed', String(LEVELS[i] === level));
  };

  const choices = LEVELS.map((each) => button(capitalised(each), () => pick(each), { 'data-returns-keys': true }));
  const daily = el('a', { class: 'button' }, 'Seed of the day');
  const play = button('Play', () => start(), { class: 'primary large', 'data-returns-keys': true });
  const isDaily = addressOptions.seed === seedOfTheDay();
  const title = el(
    'section',
    { class: 'siege-title', 'aria-label': 'New game', hidden: true },
    el('strong', {}, 'Siege'),
    el('p', {}, isDaily ? 'Today’s field is the same for everyone.' : GOAL),
    el('div', { class: 'row', role: 'group', 'aria-label': 'Difficulty' }, ...choices),
    el('div', { class: 'row' }, play, !isDaily && daily),
  );
  layout.append(title);
  pick(level);

  const onTitle = (action: () => void) => (): boolean => {
    const applies = player.mode === 'demo';
    if (applies) action();
    return applies;
  };
  const shift = (by: number): void => pick(LEVELS[LEVELS.indexOf(level) + by] ?? level);
  input.button({ keys: ['Space', 'Enter', 'NumpadEnter'], pad: ['south', 'start'], onPress: onTitle(start) });
  input.button({ keys: ['ArrowLeft'], pad: ['left'], onPress: onTitle(() => shift(-1)) });
  input.button({ keys: ['ArrowRight'], pad: ['right'], onPress: onTitle(() => shift(1)) });
  input.onPointer(({ phase }) => phase === 'up' && onTitle(start)());
  // The verdict has keys of its own, but no pad. Nor has a dialog, so the pad is not asked.
  input.button({
    pad: ['south'],
    onPress: () => hasEnded() && (player.game.world.play.phase === WON ? keepGoing() : start()),
  });
  input.button({ pad: ['north'], onPress: () => hasEnded() && start() });

  player.on('change', () => {
    const { mode, shown, hasClock } = player;
    const demoEnded = mode === 'demo' && (shown.tick >= DEMO_TICKS.last || !hasClock);
    if (demoEnded || (shown === opened && shown.tick === idleTick)) return showDemo(host);
    if (mode === 'play') level = (shown as SiegeGame).options.difficulty;
    title.hidden = mode !== 'demo';
    layout.classList.toggle('attract', mode === 'demo');
    const { phase } = shown.world.play;
    if (mode === 'demo' || phase === PLAYING || hasClock) return host.showVerdict(null);
    host.showVerdict({
      title: phase === WON ? 'You made 2048!' : 'The core has fallen',
      detail: `${shown.world.tally.score} points, in wave ${shown.world.wave.number}.`,
      won: phase === WON,
      tryAgain: () => startAnew(level, { again: true }),
      keepGoing: phase === WON ? keepGoing : undefined,
    });
  });
  if (resumes) player.setPaused(player.hasClock);
  return startAnew;
}

function showDemo({ player, settings }: Host<SiegePlayer>): void {
  const demo = startGame(siege, DEMO);
  while (demo.tick < DEMO_TICKS.skipped) demo.step({ proceed: true });
  player.showDemo(demo, siegeBot);
  if (settings.display.reducedMotion) player.setPaused(true);
}
