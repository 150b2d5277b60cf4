import { snapshotWords } from '../../ecs/state/snapshot.ts';
import type { Player } from '../../runtime/player/player.ts';
import { scrub, stepForward } from '../../runtime/player/time-travel.ts';
import { createSpeedPicker, createTimeline } from '../../runtime/replays/transport.ts';
import { button, el, setText } from '../../runtime/ui/dom.ts';
import type { Game } from '../../timeline/game.ts';
import { HASH_EVERY_TICKS } from '../../timeline/input/input-log.ts';
import { formatBytes, type Panel } from './panel.ts';

const SPEEDS = [0.05, 0.1, 0.25, 0.5, 1, 2, 4];
/** A larger world is hashed only while it is paused, or hashing would show in its frame times. */
const CHEAP_HASH_WORDS = 16_384;

export function createTimePanel(player: Player): Required<Panel> {
  const pause = button('Pause', () => player.setPaused(!player.paused), { 'aria-label': 'Pause the clock' });
  const timeline = createTimeline(player, 'Timeline');
  const speed = createSpeedPicker(player, SPEEDS);
  const text = el('pre');
  const buttons = el(
    'div',
    { class: 'bulwark-row' },
    button('◀ Step', () => player.afterSeek(() => scrub(player, player.shown.tick - 1)), { 'aria-label': 'Step back' }),
    pause,
    button('Step ▶', () => player.afterSeek(() => stepForward(player)), { 'aria-label': 'Step forward' }),
    speed.element,
  );
  return {
    content: [buttons, timeline.element, text],
    update() {
      const { shown, paused, hasClock, mode } = player;
      const { tick, lastTick } = shown;
      setText(pause, paused ? 'Play' : 'Pause');
      pause.ariaLabel = paused ? 'Play on from here' : 'Pause the clock';
      pause.disabled = !hasClock && !paused;
      // A match is played by the relay's clock.
      buttons.hidden = timeline.element.hidden = mode === 'online';
      timeline.update();
      speed.update();
      const lines = [
        `Tick ${tick} of ${lastTick}${tick < lastTick && mode === 'play' ? ' (playing on branches)' : ''}`,
        ...describeInput(shown),
        `Hash ${describeHash(shown, paused || !hasClock)}`,
      ];
      setText(text, lines.join('\n'));
    },
  };
}

/** A line for each player, if the rules declare their fields. */
function describeInput({ rules, world, log, tick, keyframeBytes }: Game): string[] {
  const layout = rules.input;
  const keyframes = formatBytes(keyframeBytes);
  if (!layout) return [`Input ${tick > 0 ? log.at(tick - 1) : '–'}, keyframes ${keyframes}`];
  const players = Array.from({ length: layout.players }, (_, player) => {
    const fields = Object.entries(layout.read(world, player)).filter(([, value]) => value !== false);
    const values = fields.map(([name, value]) => (value === true ? name : `${name}=${value}`));
    return `Input${layout.players > 1 ? ` ${player}` : ''}: ${values.join(' ') || '–'}`;
  });
  return [...players, `Keyframes ${keyframes}`];
}

function describeHash(game: Game, resting: boolean): string {
  if (resting || snapshotWords(game.world) <= CHEAP_HASH_WORDS) return game.hash();
  const { knownHashes } = game.log;
  const index = Math.min(Math.floor(game.tick / HASH_EVERY_TICKS), knownHashes.length - 1);
  return `${knownHashes[index]} at ${index * HASH_EVERY_TICKS}`;
}
