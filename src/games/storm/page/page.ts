import { button, el, type GamePage, type Host, setText } from '../../../app/game-page/host.ts';
import { cartridge } from './cartridge.ts';

const COUNTS = [1, 10, 100, 300, 1e3, 3e3, 1e4, 2e4, 5e4, 1e5, 2e5, 3e5, 5e5, 75e4, 1e6];
const COUNTER_EVERY_TICKS = 15;

const format = new Intl.NumberFormat('en').format;

export const page: GamePage = {
  cartridge,
  // A storm is megabytes of state, and has no progress to lose.
  keepGames: 0,
  start({ player, session, actions, settings, addressWith }: Host) {
    const count = el('span');
    const hits = el('p');
    const showCount = (bullets: number): void => {
      setText(count, `${format(bullets)} in flight`);
      slider.setAttribute('aria-valuetext', format(bullets));
    };
    const restart = (bullets: number): void => {
      player.load(session.restart({ bullets }));
      history.replaceState(null, '', addressWith({ bullets }));
    };
    const slider: HTMLInputElement = el('input', {
      type: 'range',
      max: COUNTS.length - 1,
      'aria-label': 'Projectiles',
      input: () => showCount(COUNTS[slider.valueAsNumber]),
      change: () => restart(COUNTS[slider.valueAsNumber]),
    });
    actions.append(
      el('label', {}, count, slider),
      hits,
      button('Restart', () => restart(player.game.options.bullets), { 'data-icon': 'restart' }),
      el('p', {}, 'Drag to carve the islands.'),
    );

    let shown: unknown;
    let countedTick = 0;
    player.on('change', () => {
      const { world, tick } = player.shown;
      if (world !== shown) {
        slider.valueAsNumber = COUNTS.findIndex((each) => each >= world.bullets);
        showCount(world.bullets);
      } else if (!player.paused && Math.abs(tick - countedTick) < COUNTER_EVERY_TICKS) {
        return;
      }
      shown = world;
      countedTick = tick;
      setText(hits, `${format(world.tally.hits)} hits`);
    });
    // A whole screen in motion should not start unasked for someone who wants less of it.
    player.setPaused(settings.display.reducedMotion);
    player.refresh();
  },
};
