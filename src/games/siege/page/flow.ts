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
type SiegeHost = Host<SiegePlayer>;

export const LEVELS = Object.keys(DIFFICULTIES) as Difficulty[];
const post = (value: number, dx: number): [number, number] => [value, FIELD.coreX + dx];
const DEMO = { seed: 6, wave: 9, tiles: [post(256, 60), post(128, -60), post(32, -60), post(64, 130), post(16, -130)] };
/** It starts as the enemy comes into view. */
const DEMO_TICKS = { skipped: 200, last: 10_800 };

const GOAL = 'Drop turrets, merge them to 2048, and keep the core alive.';

export function isUnderWay({ lastTick, world }: SiegeGame): boolean {
  return lastTick > 0 && world.play.phase !== LOST;
}

export class Flow {
  private readonly host: SiegeHost;
  private readonly title: HTMLElement;
  private readonly levels: HTMLButtonElement[];
  private readonly daily = el('a', { class: 'button' }, 'Seed of the day');
  private level: Difficulty;
  /** The unplayed or lost game that the attract mode stands in for, while it stays so. */
  private idle: { game: Game; tick: number } | undefined;

  constructor(host: SiegeHost) {
    const { player, session, layout, addressOptions } = host;
    const game = player.game as SiegeGame;
    this.host = host;
    this.level = game.options.difficulty;
    this.levels = LEVELS.map((level) =>
      button(capitalised(level), () => this.pick(level), { 'data-returns-keys': true }),
    );
    const today = seedOfTheDay();
    this.title = el(
      'section',
      { class: 'siege-title', 'aria-label': 'New game', hidden: true },
      el('strong', {}, 'Siege'),
      el('p', {}, addressOptions.seed === today ? 'Today’s field is the same for everyone.' : GOAL),
      el('div', { class: 'row', role: 'group', 'aria-label': 'Difficulty' }, ...this.levels),
      el(
        'div',
        { class: 'row' },
        button('Play', () => this.start(), { class: 'primary large', 'data-returns-keys': true }),
        addressOptions.seed !== today && this.daily,
      ),
    );
    layout.append(this.title);
    this.pick(this.level);
    this.listen();
    if (session.borrowed || isUnderWay(game) || (session.wasChosen && game.tick > 0)) player.setPaused(player.hasClock);
    else if (!session.wasChosen) this.idle = { game, tick: game.tick };
  }

  private showTitle(): void {
    const { player, settings } = this.host;
    const demo = startGame(siege, DEMO);
    while (demo.tick < DEMO_TICKS.skipped) demo.step({ proceed: true });
    player.showDemo(demo, siegeBot);
    if (settings.display.reducedMotion) player.setPaused(true);
  }

  /** Asks first if the player's game could go on. */
  startAnew(difficulty = this.level, { again = false } = {}): void {
    this.host.confirmNewGame(() => this.start(difficulty, { again }), { pause: true });
  }

  /** Once its day is over, a daily field is played only by someone who comes to it afresh, or tries it `again`. */
  private start(difficulty = this.level, { again = false } = {}): void {
    const { player, session, addressOptions, startAt } = this.host;
    player.afterSeek(() => {
      const game = player.game as SiegeGame;
      const isPast = Date.now() >= (endOfDay(Number(addressOptions.seed)) ?? Number.POSITIVE_INFINITY);
      if (isPast && game.lastTick > 0 && !again) return startAt({}, { difficulty });
      this.idle = undefined;
      const isFresh = game.lastTick === 0 && game.options.difficulty === difficulty && !session.borrowed;
      player.load(isFresh ? game : session.restart({ difficulty }));
    });
  }

  private pick(level: Difficulty): void {
    this.level = level;
    const difficulty = level === 'normal' ? undefined : level;
    this.daily.setAttribute('href', this.host.addressWith({ seed: seedOfTheDay(), difficulty }));
    for (const [i, choice] of this.levels.entries()) choice.setAttribute('aria-pressed', String(LEVELS[i] === level));
  }

  private listen(): void {
    const { player } = this.host;
    const { input } = player;
    const onTitle = (action: () => void) => (): boolean => {
      const applies = player.mode === 'demo';
      if (applies) action();
      return applies;
    };
    const shift = (by: number): void => this.pick(LEVELS[LEVELS.indexOf(this.level) + by] ?? this.level);
    input.button({
      keys: ['Space', 'Enter', 'NumpadEnter'],
      pad: ['south', 'start'],
      onPress: onTitle(() => this.start()),
    });
    input.button({ keys: ['ArrowLeft'], pad: ['left'], onPress: onTitle(() => shift(-1)) });
    input.button({ keys: ['ArrowRight'], pad: ['right'], onPress: onTitle(() => shift(1)) });
    input.onPointer(({ phase }) => phase === 'up' && onTitle(() => this.start())());
    // The verdict has keys of its own, but no pad. Nor has a dialog, so the pad is not asked.
    input.button({
      pad: ['south'],
      onPress: () => this.hasEnded && (player.game.world.play.phase === WON ? this.keepGoing() : this.start()),
    });
    input.button({ pad: ['north'], onPress: () => this.hasEnded && this.start() });
    player.on('change', () => this.follow());
  }

  private get hasEnded(): boolean {
    const { mode, game } = this.host.player;
    return mode === 'play' && game.world.play.endedTicks === ENDING_TICKS;
  }

  private keepGoing(): void {
    const { player } = this.host;
    player.afterSeek(() => this.hasEnded && player.send({ proceed: true }));
  }

  private follow(): void {
    const { player, layout, showVerdict } = this.host;
    const { mode, shown, hasClock } = player;
    const demoEnded = mode === 'demo' && (shown.tick >= DEMO_TICKS.last || !hasClock);
    if (demoEnded || (shown === this.idle?.game && shown.tick === this.idle.tick)) {
      this.showTitle();
      return;
    }
    if (mode === 'play') this.level = (shown as SiegeGame).options.difficulty;
    this.title.hidden = mode !== 'demo';
    layout.classList.toggle('attract', mode === 'demo');
    if (mode === 'demo' || shown.world.play.phase === PLAYING || hasClock) showVerdict(null);
    else this.showEnd(shown.world);
  }

  private showEnd({ play, tally, wave }: SiegeWorld): void {
    const won = play.phase === WON;
    this.host.showVerdict({
      title: won ? 'You made 2048!' : 'The core has fallen',
      detail: `${tally.score} points, in wave ${wave.number}.`,
      won,
      tryAgain: () => this.startAnew(this.level, { again: true }),
      keepGoing: won ? () => this.keepGoing() : undefined,
    });
  }
}
