// Keys, the mouse, gamepads and thumbs, for up to four people at one screen.
import { atan2Degrees } from 'bulwark-engine';
import { addPointer, addStick, addTouchButtons, addTouchStick, type Input } from 'bulwark-engine/runtime';
import { AIMED_ROPE, NO_ROPE, pad, ROPE_AHEAD } from '../input.ts';
import { WEAPON_NAMES } from '../tuning.ts';
import { type DiggersWorld, LOBBY, middleX, middleY, OVER } from '../world.ts';
import { assistAim } from './assist.ts';
import { type Device, type DiggersPlayer, MOST_AT_SCREEN, seating } from './seating.ts';

type Binding = Pick<Parameters<Input['button']>[0], 'keys' | 'pad' | 'player'>;
type Hand = ReturnType<typeof createHand>;

// biome-ignore format: a table
const KEYS = [
  { move: ['KeyW', 'KeyA', 'KeyS', 'KeyD'], jump: ['KeyW', 'Space'], fire: ['KeyJ', 'KeyF', 'KeyX'], rope: ['KeyK', 'KeyE', 'KeyZ'], next: ['KeyL', 'KeyQ', 'KeyC'] },
  { move: ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'], jump: ['ArrowUp'], fire: ['Period'], rope: ['Comma'], next: ['Slash'] },
] as const;
// biome-ignore format: a table
const PAD = { jump: ['south', 'leftBumper'], fire: ['rightTrigger', 'west'], rope: ['leftTrigger', 'east'], next: ['rightBumper'] } as const;
/** How far a stick must be pushed to run, to climb, to aim, and under a thumb to fire. */
const PUSH = { run: 0.3, climb: 0.6, aim: 0.3, fire: 0.55 };
const CONE_DEGREES = { stick: 20, keys: 95 };
const WHEEL_EVERY_TICKS = 10;

function createHand(
  input: Input,
  device: Device,
  sticks: Parameters<typeof addStick>[1][],
  bind: (action: keyof typeof PAD) => Binding,
) {
  const [move, aim] = [0, 1].map((i) => addStick(input, sticks[i]));
  const [jump, fire, rope, next] = (['jump', 'fire', 'rope', 'next'] as const).map((action) =>
    input.button(bind(action)),
  );
  return { device, move, aim, jump, fire, rope, next };
}

const beyond = (value: number, least: number): number => (Math.abs(value) > least ? Math.sign(value) : 0);
const pushOf = ({ x, y }: Hand['aim']): number => Math.hypot(x, y);

export function createControls(input: Input, player: DiggersPlayer) {
  const keys = KEYS.map((own) => createHand(input, 'keys', [{ keys: own.move }], (action) => ({ keys: own[action] })));
  const pads = Array.from({ length: MOST_AT_SCREEN }, (_, i) => {
    const sticks = [{ pad: 'left', player: i } as const, { pad: 'right', player: i } as const];
    return createHand(input, 'pad', sticks, (action) => ({ pad: PAD[action], player: i }));
  });
  const thumbs = addThumbs(input);
  const pointer = addPointer(input, { wheel: true });
  const picks = WEAPON_NAMES.map((_, i) => input.button({ keys: [`Digit${i + 1}`] }));
  const ready = input.button({ keys: ['Enter', 'NumpadEnter'], pad: ['north'] });
  const facing = pads.map(() => 0);
  let wheelAt = 0;
  followPointerKind(input);
  seating.player = player;
  seating.mouse = pointer;
  seating.sayReady = () => {
    ready.press(seating);
    ready.release(seating);
  };
  input.signal.addEventListener('abort', () => {
    if (seating.player === player) seating.player = seating.mouse = null;
  });

  /** Keys go to the first players and gamepads to the last, so that any mix of them seats everyone. */
  const handsOf = (person: number, people: number): Hand[] =>
    people === 1
      ? [...keys, thumbs, ...pads]
      : [keys[person], person === 0 && thumbs, pads[people - 1 - person]].filter((hand) => !!hand);

  function read(world: DiggersWorld, person: number, hands: Hand[]) {
    const digger = world.diggers[(player.seat ?? 0) + person];
    const isHeld = (action: keyof typeof PAD): boolean => hands.some((hand) => hand[action].held);
    const mover = hands.find(({ move }) => pushOf(move) > PUSH.run);
    const aimer = hands.find(({ aim }) => pushOf(aim) > PUSH.aim);
    const used = aimer ?? hands.find(({ fire }) => fire.held) ?? (mover?.device === 'keys' ? undefined : mover);
    if (person === 0) seating.device = used?.device ?? (mover && seating.device !== 'mouse' ? 'keys' : seating.device);
    const hasMouse = person === 0 && seating.device === 'mouse';
    const [run, tilt] = [beyond(mover?.move.x ?? 0, PUSH.run), beyond(mover?.move.y ?? 0, PUSH.climb)];
    if (aimer) facing[person] = atan2Degrees(aimer.aim.y, aimer.aim.x);
    else if (run !== 0 || tilt !== 0) facing[person] = atan2Degrees(tilt, run);
    const aim = hasMouse
      ? atan2Degrees(pointer.y - middleY(world, digger), pointer.x - middleX(world, digger))
      : assistAim(world, digger, facing[person], aimer ? CONE_DEGREES.stick : CONE_DEGREES.keys);
    return {
      run,
      climb: isHeld('jump') ? -1 : tilt,
      jump: isHeld('jump') || (mover === thumbs && tilt < 0),
      aim: (Math.round(aim) + 360) % 360,
      fire: isHeld('fire') || (hasMouse && pointer.left.held) || (aimer === thumbs && pushOf(aimer.aim) > PUSH.fire),
      rope: hasMouse && pointer.right.held ? AIMED_ROPE : isHeld('rope') ? ROPE_AHEAD : NO_ROPE,
      next: isHeld('next'),
    };
  }

  return () => {
    const { world } = player.game;
    const { match, tick } = world;
    const people = player.match ? 1 : seating.people;
    if (!player.match && ready.held && match.phase === OVER) queueMicrotask(seating.playAgain);
    const isWheeled = pointer.wheel !== 0 && Math.abs(tick - wheelAt) > WHEEL_EVERY_TICKS;
    if (isWheeled) wheelAt = tick;
    return Array.from({ length: people }, (_, person) => {
      const held = read(world, person, handsOf(person, people));
      const first = person === 0 && { next: held.next || isWheeled, pick: picks.findIndex((pick) => pick.held) + 1 };
      // Without a match there is nobody to wait for.
      return pad.fit({ ...held, ...first, ready: player.match ? ready.held : match.phase === LOBBY && tick % 2 === 0 });
    });
  };
}

function addThumbs(input: Input): Hand {
  const thumbs = createHand(input, 'touch', [], () => ({}));
  addTouchStick(input, thumbs.move, { side: 'left' }).dataset.label = 'Move';
  addTouchStick(input, thumbs.aim, { side: 'right' }).dataset.label = 'Fire';
  const buttons = [
    ['Swap', thumbs.next],
    ['Jump', thumbs.jump],
    ['Rope', thumbs.rope],
  ] as const;
  addTouchButtons(input, buttons, { side: 'right' }).classList.add('diggers-buttons');
  return thumbs;
}

function followPointerKind({ signal }: Input): void {
  seating.device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse';
  const follow = ({ pointerType, type, movementX, movementY }: PointerEvent): void => {
    // A mouse that lies still is also said to move when the page changes under it.
    if (type === 'pointerdown' || movementX || movementY) seating.device = pointerType === 'touch' ? 'touch' : 'mouse';
  };
  for (const type of ['pointerdown', 'pointermove'] as const)
    window.addEventListener(type, follow, { signal, capture: true });
}
