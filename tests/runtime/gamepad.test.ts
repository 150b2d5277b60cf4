import { afterEach, expect, test, vi } from 'vitest';
import { Button } from '../../src/runtime/input/button.ts';
import { Gamepads } from '../../src/runtime/input/gamepad.ts';
import { addStick } from '../../src/runtime/input/stick.ts';

const CONTROLS = ['left', 'right', 'up', 'down', 'south', 'rightTrigger', 'start'];

afterEach(() => vi.unstubAllGlobals());

/** Returns a function that takes the pad's axes and pressed buttons, and names all that the game then sees. */
function plugIn(mapping) {
  const [pads, samplers] = [new Gamepads(), []];
  const buttons = CONTROLS.map((control) => new Button({ pad: [control] }));
  const input = { hearsPads: true, button: () => ({ held: false }), usePads: () => pads.seats };
  input.beforeTick = (sample) => samplers.push(sample);
  const sticks = { move: addStick(input, { pad: 'left' }), aim: addStick(input, { pad: 'right' }) };
  return (axes, ...pressed) => {
    const states = Array.from({ length: 17 }, (_, i) => ({ pressed: pressed.includes(i) }));
    vi.stubGlobal('navigator', { getGamepads: () => [{ index: 0, mapping, axes, buttons: states }] });
    pads.poll(buttons, true);
    for (const each of [...buttons.map((button) => () => button.sample()), ...samplers]) each();
    const pushed = Object.entries(sticks).filter(([, { x, y }]) => x || y);
    return [...CONTROLS.filter((_, i) => buttons[i].held), ...pushed.map(([name, { x, y }]) => `${name} ${x},${y}`)];
  };
}

test.each([
  ['triggers as its third and sixth axes', [0, 0, -1, 0, 0, -1, 0, 0]],
  ['triggers last', [0, 0, 0, 0, -1, -1, 0, 0]],
  ['triggers between the halves of a stick, and a hat', [0, 0, 0, -1, -1, 0, 0, 0, 0, 1.29]],
  ['a throttle', [0, 0, -1, 0]],
  ['pedals', [0, 1, 1]],
  ['no stick at all', [-1, -1]],
])('an untouched pad without the mapping does nothing, with %s', (_, axes) => {
  const read = plugIn('');
  expect([read(axes), read(axes, 0, 9)]).toEqual([[], ['south', 'start']]);
});

test('a trigger that reads 0 until it is first pulled does not become an aim, nor a stray button a direction', () => {
  const read = plugIn('');
  expect([0, 1, -1].flatMap((trigger) => read([0, 0, trigger, 0, 0, 0], 12))).toEqual([]);
});

test('a pad without the mapping has what its axes at rest show it to have', () => {
  const [linux, plain, pushedAtFirst] = [plugIn(''), plugIn(''), plugIn('')];
  linux([0, 0, -1, 0, 0, -1, 0, 0]);
  expect(linux([0, 0, -1, 0, 1, 1, -1, 0])).toEqual(['left', 'rightTrigger', 'move -1,0', 'aim 0,1']);
  plain([0, 0, 0, 0]);
  expect(plain([0, -1, 1, 0])).toEqual(['up', 'move 0,-1', 'aim 1,0']);
  expect([1, 0, 1].map((x) => pushedAtFirst([x, 0]))).toEqual([[], [], ['right', 'move 1,0']]);
});

test('a pad with the mapping is believed at once', () => {
  expect(plugIn('standard')([0, 0, -1, 0], 13)).toEqual(['down', 'move 0,1', 'aim -1,0']);
});
