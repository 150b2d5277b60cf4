import { TICKS_PER_SECOND } from '../player/fixed-step.ts';
import type { Player } from '../player/player.ts';
import { button, el, setText } from '../ui/dom.ts';
import { createSpeedPicker, createTimeline } from './transport.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

/** The bar under a replay. It is shown whenever the player shows one. */
export function createViewer(player: Player, takeOver: () => void, close: () => void): HTMLElement {
  const togglePlay = (): void => {
    const atEnd = !player.hasClock;
    if (atEnd) player.seek(player.shown.firstTick);
    player.setPaused(!atEnd && !player.paused);
  };
  const play = button('Pause', () => player.afterSeek(togglePlay));
  const timeline = createTimeline(player, 'Replay position');
  const speed = createSpeedPicker(player, SPEEDS);
  const position = el('span');
  const bar = el(
    'section',
    { class: 'bulwark-viewer', 'aria-label': 'Replay viewer', hidden: true },
    play,
    timeline.element,
    position,
    speed.element,
    button('Take over from here', () => player.afterSeek(takeOver), { class: 'primary' }),
    button('Close replay', close),
  );
  const time = (tick: number): string => {
    const seconds = Math.floor(tick / TICKS_PER_SECOND);
    return player.turnBased ? String(tick) : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  };
  player.on('change', () => {
    bar.hidden = player.mode !== 'replay';
    if (bar.hidden) return;
    setText(play, player.hasClock && !player.paused ? 'Pause' : 'Play');
    setText(position, `${time(player.shown.tick)} / ${time(player.shown.lastTick)}`);
    timeline.update();
    speed.update();
  });
  return bar;
}
