import { jointPath, jointsOn } from 'bulwark-engine';
import { expect, test } from 'vitest';
import { arena, FLOOR_Y } from './arena.ts';

const JUMP = { jump: true, climb: -1 };

test('a held jump is higher than a tap', () => {
  const [held, tapped] = [-1, 0].map((climb) => {
    const { play, feetOf, me } = arena();
    play(1, JUMP);
    return Math.max(...Array.from({ length: 40 }, () => play(1, { climb }) ?? FLOOR_Y - feetOf(me)));
  });
  expect(held).toBeGreaterThan(42);
  expect(tapped).toBeLessThan(0.65 * held);
});

test.each([
  [4, true],
  [12, false],
])('a jump %i ticks after an edge is made: %s', (late, isMade) => {
  const { world, ground, play, me } = arena();
  ground.fillRect(330, FLOOR_Y, 200, 200, null);
  while (world.Walker.grounded[me]) play(1, { run: 1 });
  play(late, { run: 1 });
  play(1, { run: 1, ...JUMP });
  expect(world.Velocity.y[me] < -3).toBe(isMade);
});

test.each([
  [12, true],
  [60, false],
])('a jump %i pixels before a landing is made: %s', (early, isMade) => {
  const { world, play, put, feetOf, me } = arena();
  put(me, 300, FLOOR_Y - 90);
  while (feetOf(me) < FLOOR_Y - early) play(1);
  play(1, JUMP);
  while (!world.Walker.grounded[me]) play(1);
  play(1);
  expect(world.Velocity.y[me] < -3).toBe(isMade);
});

test('the rope lifts a runner, swings faster than running, and letting go keeps that speed', () => {
  const { world, ground, play, feetOf, me } = arena();
  ground.fillRect(0, 220, 1280, 30, 'rock');
  play(10, { run: 1 });
  play(40, { run: 1, rope: 2 });
  const speed = world.Velocity.x[me];
  expect(speed).toBeGreaterThan(3);
  expect(feetOf(me)).toBeLessThan(FLOOR_Y - 20);
  play(8, { run: 1 });
  expect([jointsOn(world, me).length, world.Velocity.x[me]]).toEqual([0, speed]);
});

test('a rope at a shallow angle pulls a digger off the floor at once', () => {
  const { ground, play, feetOf, me } = arena();
  ground.fillRect(450, 300, 60, 20, 'rock');
  play(12, { run: 1, rope: 1, aim: 335 });
  expect(feetOf(me)).toBeLessThan(FLOOR_Y - 10);
});

test('the rope wraps round a corner', () => {
  const { world, ground, play, put, me } = arena();
  ground.fillRect(0, 100, 1280, 30, 'rock');
  ground.fillRect(395, 130, 30, 50, 'rock');
  put(me, 290, 260);
  const bends = Array.from({ length: 70 }, () => {
    play(1, { run: 1, rope: 1, aim: 308 });
    return jointPath(world, jointsOn(world, me)[0]).length - 2;
  });
  expect([bends[0], Math.max(...bends) > 0]).toEqual([0, true]);
});

test('pushing digs down, sideways, and up again into the open', () => {
  const { world, play, feetOf, me } = arena();
  play(90, { climb: 1 });
  expect(feetOf(me)).toBeGreaterThan(FLOOR_Y + 50);
  const depth = feetOf(me);
  play(90, { run: 1 });
  expect(world.Position.x[me]).toBeGreaterThan(355);
  expect(Math.abs(feetOf(me) - depth)).toBeLessThan(4);
  for (let i = 0; i < 200 && feetOf(me) > FLOOR_Y; i++) play(1, { climb: -1 });
  play(50, { run: 1 });
  expect(Math.abs(feetOf(me) - FLOOR_Y)).toBeLessThan(1);
});

test('a digger floats, and swims out over a bank', () => {
  const { world, ground, play, put, feetOf, me } = arena();
  ground.fillRect(250, FLOOR_Y, 100, 80, null);
  ground.fillRect(250, FLOOR_Y + 6, 100, 74, 'water');
  put(me, 300, FLOOR_Y + 50);
  play(200);
  expect([world.Digger.health[me], feetOf(me) < FLOOR_Y + 20]).toEqual([100, true]);
  play(70, { run: 1, climb: -1 });
  play(40, { run: 1 });
  expect([world.Position.x[me] > 360, feetOf(me) <= FLOOR_Y + 1]).toEqual([true, true]);
});
