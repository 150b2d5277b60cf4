// From taps to ticks, without a page. tests/browser/examples.spec.ts clicks in a real one.
import { defineInput } from 'bulwark-engine';
import fc from 'fast-check';
import { afterAll, expect, test, vi } from 'vitest';
import { Button } from '../../src/runtime/input/button.ts';
import { addPointer } from '../../src/runtime/input/pointer.ts';

afterAll(() => vi.unstubAllGlobals());

const pad = defineInput({ players: 2, fields: { dig: 'button', fire: 'press', x: [0, 9], jump: 'press' } });

test('a layout names its presses', () => expect(pad.presses).toEqual(['fire', 'jump']));

test('each time a key goes down is one press, whenever the ticks fall', () => {
  const happening = fc.constantFrom('tick', 0, 1);
  fc.assert(
    fc.property(fc.array(happening, { maxLength: 60, size: 'max' }), (happenings) => {
      const seats = [0, 1].map(() => ({ key: new Button({}), isDown: false, downs: 0, presses: 0 }));
      const read = pad.fromHeld(() =>
        Object.freeze(seats.map(({ key }) => Object.freeze({ fire: key.held, dig: key.held }))),
      );
      for (const each of [...happenings, ...Array(60).fill('tick')]) {
        if (each === 'tick') {
          for (const { key } of seats) key.sample();
          for (const [player, { fire, dig }] of read().entries()) {
            seats[player].presses += fire;
            expect(dig).toBe(seats[player].key.held);
          }
          continue;
        }
        const seat = seats[each];
        seat.isDown = !seat.isDown;
        seat.downs += seat.isDown;
        seat.key[seat.isDown ? 'press' : 'release']('finger');
      }
      for (const { presses, downs, key, isDown } of seats) expect([presses, key.held]).toEqual([downs, isDown]);
    }),
  );
});

/** A pointer on a field without a camera. `ticks` gives its x in each tick in which it is held, and else a dot. */
function createPointer() {
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('Element', class {});
  const element = new EventTarget();
  const buttons = [];
  const input = {
    stage: { element, width: 100, height: 100, toField: ({ x }) => ({ x, y: 0 }) },
    button: () => buttons[buttons.push(new Button({})) - 1],
    beforeTick: (sample, forget) => Object.assign(input, { sample, forget }),
  };
  const pointer = addPointer(input);
  const send = (target, type, held) => (x) =>
    target.dispatchEvent(Object.assign(new Event(type), { x, pointerId: 1, buttons: held }));
  const tick = () => {
    for (const button of buttons) button.sample();
    input.sample();
    return pointer.left.held ? pointer.x : '.';
  };
  return {
    down: send(element, 'pointerdown', 1),
    drag: send(window, 'pointermove', 1),
    up: send(window, 'pointerup', 0),
    hover: send(window, 'pointermove', 0),
    ticks: (count) => Array.from({ length: count }, tick).join(' '),
    pause() {
      for (const button of buttons) button.forgetTap();
      input.forget();
    },
  };
}

test('clicks between two ticks each come with their own place', () => {
  const { down, up, hover, ticks } = createPointer();
  for (const x of [10, 20, 30]) {
    down(x);
    up(x);
    hover(99);
  }
  expect(ticks(7)).toBe('10 . 20 . 30 . .');
});

test('a drag is held from where it went down to where it came up, however quick', () => {
  const { down, drag, up, hover, ticks, pause } = createPointer();
  down(10);
  drag(40);
  up(50);
  down(60);
  up(70);
  hover(99);
  expect(ticks(7)).toBe('10 50 . 60 70 . .');
  down(10);
  drag(20);
  expect(ticks(3)).toBe('10 20 20');
  drag(30);
  up(30);
  expect(ticks(2)).toBe('30 .');
  down(10);
  expect(ticks(1)).toBe('10');
  up(50);
  down(60);
  up(60);
  pause();
  expect(ticks(3)).toBe('. . .');
});
