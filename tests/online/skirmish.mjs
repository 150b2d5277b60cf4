// A small game for up to eight, whose events depend on where the others are. It is plain JavaScript, so that scripts can
// play it too.
import { Bitmap, createWorld, defineArray, defineBitmap, defineInput, defineRules, extendWorld } from 'bulwark-engine';

const SIDE = 64;

export const pad = defineInput({
  players: 8,
  fields: { here: 'seated', fire: 'press', duck: 'button', run: [-1, 1], aim: [5, 359], shot: [0, 2 ** 40] },
});

function play(world) {
  const { x, present, events, ground } = world;
  for (let seat = 0; seat < pad.players; seat++) {
    const { here, fire, duck, run, aim, shot } = pad.read(world, seat);
    if (Number(here) !== present[seat]) events.emit(here ? 'joined' : 'left', seat);
    present[seat] = Number(here);
    x[seat] = (x[seat] + run + SIDE) % SIDE;
    if (!fire) continue;
    events.emit('fired', seat, shot);
    ground.fillRect(x[seat], aim % SIDE, 1 + world.random.below(2), 1);
    const target = x.findIndex((at, other) => other !== seat && present[other] && Math.abs(at - x[seat]) < 12);
    if (target < 0 || duck) continue;
    events.emit('hit', target, x[target]);
    if (++world.wounds[target] % 3 === 0) events.emit('died', target);
  }
}

export const skirmish = defineRules({
  id: 'skirmish',
  version: 1,
  input: pad,
  createWorld({ seed }) {
    const world = createWorld({ seed, width: SIDE, height: SIDE, entities: 1 });
    const [x, present, wounds] = ['x', 'present', 'wounds'].map((name) => defineArray(world, name, Int32Array, 8));
    const ground = new Bitmap(SIDE, SIDE);
    defineBitmap(world, 'ground', ground);
    return extendWorld(world, { x, present, wounds, ground });
  },
  systems: [play],
});
