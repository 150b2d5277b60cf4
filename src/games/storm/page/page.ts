import { button } from 'bulwark-engine/runtime';
import { el, type GamePage, type Host, setText } from '../../host/index.ts';
import { cartridge } from './cartridge.ts';

const COUNTS = [1, 10, 100, 300, 1e3, 3e3, 1e4, 2e4, 5e4, 1e5, 2e5, 3e5, 5e5, 75e4, 1e6, 15e5, 2e6, 3e6, 4e6];
const COUNTER_EVERY_TICKS = 15;

const format = new Intl.NumberFormat('en').format;

export const page: GamePage = {
  cartridge,
  // A storm is megabytes of state, and has no progress to lose.
  saves: false,
  darkRoom: true,
  start({ player, session, above, below, bar, menu, settings, addressOptions, addressWith }: Host) {
    const [count, hits] = [el('dd'), el('dd')];
    const showCount = (bullets: number): void => {
      setText(count, format(bullets));
      slider.setAttribute('aria-valuetext', format(bullets));
    };
    const restart = (bullets: number): void => {
      player.load(session.restart({ bullets }));
      history.replaceState(history.state, '', addressWith({ ...addressOptions, bullets }));
    };
    const slider: HTMLInputElement = el('input', {
      type: 'range',
      max: COUNTS.length - 1,
      input: () => showCount(COUNTS[slider.valueAsNumber]),
      change: () => restart(COUNTS[slider.valueAsNumber]),
    });
    const box = (label: string, value: HTMLElement): HTMLElement => el('div', {}, el('dt', {}, label), value);
    above.append(el('dl', { class: 'game-scores' }, box('Hits', hits), box('In flight', count)));
    below.append(
      el('label', { class: 'storm-slider for-play' }, 'Projectiles', slider),
      el('p', { class: 'storm-help for-play' }, 'Drag to carve the islands.'),
    );
    const again = (): void => restart(player.game.options.bullets);
    bar.append(button('Restart', again, { 'data-icon': 'restart', 'data-returns-keys': true }));

    menu.append(el('a', { class: 'button', href: '#/sandbox', 'data-icon': 'valley' }, 'Sandbox'));

    let shown: unknown;
    let countedTick = 0;
    player.on('change', () => {
      const { world, tick } = player.shown;
      if (world !== shown) {
        slider.valueAsNumber = COUNTS.findIndex((each) => each >= world.bullets);
        showCount(world.bullets);
      } else if (player.hasClock && !player.paused && Math.abs(tick - countedTick) < COUNTER_EVERY_TICKS) {
        return;
      }
      shown = world;
      countedTick = tick;
      setText(hits, format(world.tally.hits));
    });
    // A whole screen in motion should not start unasked for someone who wants less of it.
    player.setPaused(settings.display.reducedMotion || session.wasChosen);
  },
};
