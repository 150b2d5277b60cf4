// Teaches by doing: one line at a time, in the words of the device in hand, until it has been done or has had its time.
import { jointsOn } from 'bulwark-engine';
import { el, type Host, setText } from '../../host/index.ts';
import { type DiggersWorld, OVER } from '../world.ts';
import { type Device, type DiggersPlayer, seating } from './seating.ts';

type Lesson = Record<Device, string> & { isDone(world: DiggersWorld, digger: number): unknown };

/** A lesson stays for at least the first, so that it can be read, and at most the second. */
const [LEAST_TICKS, MOST_TICKS] = [70, 480];
const [RUN_KEYS, DIG_KEYS] = ['Run with A and D, and jump with W', 'Hold S to dig down, or push against a wall'];
const DIG_STICK = 'Push the left stick into the ground to dig';

const LESSONS: Lesson[] = [
  {
    mouse: RUN_KEYS,
    keys: RUN_KEYS,
    pad: 'Run with the left stick, and jump with the bottom button',
    touch: 'Run with the left stick, and push it up to jump',
    isDone: ({ Intent }, digger) => Intent.run[digger],
  },
  {
    mouse: 'Aim with the mouse and click to fire, or press J',
    keys: 'Press J to fire. It aims at whoever you face',
    pad: 'Aim with the right stick, and fire with the right trigger',
    touch: 'Push the right stick to aim and fire',
    isDone: ({ Intent }, digger) => Intent.fire[digger],
  },
  {
    mouse: 'Hold E to swing, or the right button to aim the rope. W climbs it',
    keys: 'Hold K to swing on the rope. W climbs it',
    pad: 'Hold the left trigger to swing on the rope. Up climbs it',
    touch: 'Hold Rope to swing. Up climbs it',
    isDone: (world, digger) => jointsOn(world, digger).length,
  },
  {
    mouse: DIG_KEYS,
    keys: DIG_KEYS,
    pad: DIG_STICK,
    touch: DIG_STICK,
    isDone: ({ Digger, Intent, tick }, digger) => tick < Digger.digsUntil[digger] && Intent.climb[digger] >= 0,
  },
  {
    mouse: 'Press Q for the bazooka. Crates hold more',
    keys: 'Press L for the bazooka. Crates hold more',
    pad: 'Press the right bumper for the bazooka. Crates hold more',
    touch: 'Tap Swap for the bazooka. Crates hold more',
    isDone: ({ Digger }, digger) => Digger.weapon[digger],
  },
];

const SHARED =
  'Player 1 has W A S D and the mouse. Player 2 has the arrows, comma to swing and full stop to fire. Gamepads go to the last players.';

export function addLessons({ player, layout }: Host<DiggersPlayer>): void {
  const line = layout.appendChild(el('p', { class: 'diggers-lesson', role: 'status' }));
  const done = new Set<Lesson>();
  let [step, shownTicks, sharedTicks, lastTick] = [0, 0, 0, 0];
  player.on('change', () => {
    const { world, tick } = player.shown;
    const digger = world.diggers[player.seat ?? 0];
    const isPlaying = ['play', 'online'].includes(player.mode) && player.seat !== null && world.match.phase !== OVER;
    const isShared = seating.people > 1 && !player.match;
    const passed = isPlaying ? Math.max(0, Math.min(tick - lastTick, 10)) : 0;
    lastTick = tick;
    if (isShared) sharedTicks += passed;
    else shownTicks += passed;
    for (const lesson of LESSONS) if (isPlaying && lesson.isDone(world, digger)) done.add(lesson);
    // Until someone has moved, they may not be looking.
    if (done.has(LESSONS[step]) ? shownTicks > LEAST_TICKS : step > 0 && shownTicks > MOST_TICKS) {
      do step++;
      while (done.has(LESSONS[step]));
      shownTicks = 0;
    }
    const text = isShared ? sharedTicks < 2 * MOST_TICKS && SHARED : LESSONS[step]?.[seating.device];
    setText(line, (isPlaying && !player.paused && text) || '');
  });
}
