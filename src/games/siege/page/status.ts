// The figures over the field, and the line that announces a wave or teaches.
import { el, type Host, setText } from '../../host/index.ts';
import { CORE } from '../tuning.ts';
import { PLAYING } from '../world.ts';
import { lessonOf } from './lessons.ts';
import type { Orders, SiegePlayer } from './orders.ts';
import { scoreboard } from './scoreboard.ts';
import { describeWave } from './words.ts';

/** The figures and the news change no more often than this while the game runs, since each change costs the page a layout. */
const REFRESH_TICKS = 15;
const LOW_HEALTH_SHARE = 0.4;

export function addStatus({ player, session, above, layout, announce }: Host<SiegePlayer>, { hand }: Orders): void {
  const [wave, score, best, health] = [el('dd'), el('dd'), el('dd'), el('span')];
  const meter = el('i');
  const item = (name: string, value: HTMLElement): HTMLElement => el('div', {}, el('dt', {}, name), value);
  const core = item('Core', el('dd', { class: 'siege-core' }, el('span', { class: 'siege-meter' }, meter), health));
  above.append(
    el('dl', { class: 'siege-figures' }, core, item('Wave', wave), item('Score', score), item('Best', best)),
  );
  const [news, lesson] = [el('p', { class: 'siege-news' }), el('p', { class: 'siege-lesson for-play' })];
  layout.append(news, lesson);

  const say = (line: HTMLElement, text: string): void => {
    if (text && text !== line.textContent && player.mode === 'play') announce(text);
    setText(line, text);
  };
  let shownTick = Number.NaN;
  let bestScore = 0;
  const chained = new WeakSet<object>();
  player.on('event', ({ type, b }) => type === 'chained' && b > 1 && chained.add(player.shown));
  player.on('change', () => {
    const { world, tick } = player.shown;
    const isOn = player.mode !== 'demo' && world.play.phase === PLAYING;
    const taught = isOn && player.mode === 'play' ? lessonOf(world, hand, chained.has(player.shown)) : undefined;
    // At once, since a lesson names what is on the field.
    hand.ring = taught?.ring;
    say(lesson, taught?.text ?? '');
    const isRunning = player.hasClock && !player.paused && tick > shownTick;
    if (isRunning && tick < shownTick + REFRESH_TICKS) return;
    // Storage is not read while the game runs.
    if (!isRunning) bestScore = session.scores[session.assisted ? 'assisted' : 'plain'];
    const competes = player.mode === 'play' && !session.borrowed && scoreboard(player.game) !== undefined;
    shownTick = tick;
    const share = world.play.coreHealth / CORE.health;
    setText(wave, String(world.wave.number));
    setText(score, String(world.tally.score));
    setText(best, String(Math.max(bestScore, competes ? world.tally.score : 0)));
    setText(health, String(Math.ceil(world.play.coreHealth)));
    meter.style.scale = `${share} 1`;
    core.classList.toggle('low', share < LOW_HEALTH_SHARE);
    say(news, isOn && world.wave.ticks < 0 ? describeWave(world) : '');
  });
}
