// What repeats in one JavaScript engine and parts in another: inexact maths, and NaN.
import { spawnSync } from 'node:child_process';
import * as engine from 'bulwark-engine';
import { expect, test } from 'vitest';
import { CURES } from '../../src/timeline/determinism/cures.ts';
import { RulesWatch } from '../../src/timeline/determinism/watch-rules.ts';
import { errorOf, play, rulesOf } from '../small-games.ts';
import { cos, FRICTION_PER_TICK, falloff, squared, THIRD } from './inexact-helpers.ts';

const { checkDeterminism, defineArray, defineComponent, definePool, defineState, inOrder, spawn } = engine;
const sound = ({ tally, random }) => (tally.count += random.below(9));
const rulesWith = (faulty, setUp = () => ({}), more = {}) =>
  rulesOf(
    (world) => ({ tally: defineState(world, 'tally', { count: 0, sum: 0 }), ...setUp(world) }),
    inOrder({ sound, faulty, after: sound }),
    more,
  );
const check = (...parts) => checkDeterminism(rulesWith(...parts), { ticks: 20 });
const faultOf = (...parts) => errorOf(() => check(...parts));
const idle = () => {};

const EXACT = 'abs ceil clz32 floor fround f16round imul max min round sign sqrt sumPrecise trunc'.split(' ');
const mathNames = Object.getOwnPropertyNames(Math).filter((name) => typeof Math[name] === 'function');

test.each(mathNames.filter((name) => name !== 'random'))('Math.%s is named unless it is exact', (name) => {
  const real = Math[name];
  const call = ({ tick }) => tick === 7 && Math[name](name === 'sumPrecise' ? [] : 0.5, 2);
  if (EXACT.includes(name)) expect(() => check(call)).not.toThrow();
  else {
    const message = `System "faulty" calls Math.${name} at tick 7, whose last bit differs between browsers. Use ${CURES[name]}.`;
    expect(faultOf(call)).toMatchObject({ tick: 7, system: 'faulty', part: `Math.${name}`, message });
  }
  expect(Math[name]).toBe(real);
});

test.each(Object.keys(CURES).slice(1))('the cure for Math.%s gives what it gives', (name) => {
  const [x, degrees] = [name === 'acosh' ? 1.7 : 0.7, 180 / Math.PI];
  const cure = Function('engine', 'x', 'a', `with (engine) return ${CURES[name]}`)({ ...engine }, x, x * degrees);
  const given = { sin: [x * degrees], cos: [x * degrees], log: [x] }[name] ?? [x, 3];
  const value = typeof cure === 'function' ? cure(...given) : cure;
  expect(CURES[name].startsWith('atan2') ? value / degrees : value).toBeCloseTo(Math[name](x, 3), 12);
});

test('createWorld and accepts are watched, describe is not, and every fault is listed once', () => {
  const accepts = ({ tick }) => tick < 3 || Math.exp(tick) > 0;
  const describe = () => Math.tan(1);
  const twice = ({ tick }) => Math.sin(tick) + Math.cos(tick);
  const first = faultOf(twice, () => ({ far: Math.hypot(3, 4) }), { accepts, describe });
  expect(first).toMatchObject({ tick: 0, system: 'createWorld', part: 'Math.hypot' });
  expect(faultOf(twice, undefined, { accepts, describe }).message.match(/^.*?(?=,)/gm)).toEqual([
    'System "faulty" calls Math.sin at tick 0',
    'System "faulty" calls Math.cos at tick 0',
    'The rules’ accepts calls Math.exp at tick 3',
  ]);
});

test('a function that createWorld kept is blamed on the system that calls it, and Math survives a throw', () => {
  const { sin } = Math;
  const kept = ({ tick, wave }) => tick === 4 && wave(1);
  expect(faultOf(kept, () => ({ wave: Math.sin }))).toMatchObject({ tick: 4, system: 'faulty', part: 'Math.sin' });
  expect(faultOf(() => JSON.parse('')).name).toBe('SyntaxError');
  expect(Math.sin).toBe(sin);
});

const { sin, hypot: far, floor } = Math;
const wobble = (t) => sin(t);
const nested = (t) => 2 * wobble(t);
const curves = { flat: (t) => t, steep: (t) => t ** 3.5 };
const SINES = Array.from({ length: 9 }, (_, i) => Math.sin(i));
const WAVE = new Float64Array(9);
for (let i = 0; i < 9; i++) WAVE[i] = Math.cos(i);
const ROOT = Math.cbrt(2);
const TUNING = { pull: 3 * ROOT, speed: 0.9 };
const RING = makeRing();
const PIXELS = Math.round(100 * Math.sin(1));
const DIAGONAL = Math.sqrt(2);
function makeRing() {
  return [1, 2].map((turn) => ({ x: Math.cos(turn) }));
}

test.each([
  ['**', ({ tick }) => tick ** 1.5, /"faulty" uses \*\*, whose last bit .* Use power\./],
  ['**', ({ tick }) => 1.1 ** tick, /uses \*\*/],
  ['**', ({ tick }) => tick ** 2.5, /uses \*\*/],
  ['**', ({ tally }) => (tally.sum **= 3), /uses \*\*/],
  ['**', () => 10 ** 40, /uses \*\*/],
  ['**', ({ tick }) => falloff(tick), /uses \*\* in "falloff"/],
  ['**', ({ tick }) => curves.steep(tick), /in "curves.steep"/],
  ['**', ({ tick }) => curves[tick ? 'steep' : 'flat'](tick), /in "curves.steep"/],
  ['Math.sin', ({ tick }) => sin(tick), /uses "sin", which is Math.sin, .* Use sinDegrees\./],
  ['Math.sin', ({ tick }) => nested(tick), /uses "sin" in "wobble"/],
  ['Math.sin', () => [1].map(sin), /uses "sin"/],
  ['Math.hypot', ({ tick }) => far(tick, 1), /uses "far", which is Math.hypot/],
  ['Math.cos', ({ tick }) => cos(tick), /uses "cos", which is Math.cos/],
  ['Math.sin', ({ tick }) => SINES[tick % 9], /uses "SINES", which was made with Math.sin/],
  ['Math.cos', ({ tick }) => WAVE[tick % 9], /"WAVE", which was made with Math.cos/],
  ['Math.cos', () => RING[0].x, /"RING", which was made with Math.cos/],
  ['Math.cbrt', () => TUNING.pull, /"TUNING.pull", which was made with Math.cbrt/],
  ['**', () => FRICTION_PER_TICK, /"FRICTION_PER_TICK", which was made with \*\*/],
])('%s is found where no call shows it: %s', (part, faulty, message) => {
  expect(faultOf(faulty)).toMatchObject({ system: 'faulty', part, message: expect.stringMatching(message) });
});

test.each([
  ({ tick }) => tick ** 2 + squared(tick) + 2 ** 32 + 10 ** 6 + Number(3n ** 9n),
  ({ tick }) => /** sin(x) ** 3 */ `${tick} ** 3 sin()`.length + '** sin'.length,
  ({ tick }) => floor(tick) + curves.flat(tick) + { sin: 1 }.sin,
  ({ tick }) => {
    const far = tick;
    return far;
  },
  () => TUNING.speed + PIXELS + DIAGONAL + THIRD,
  ({ tick }) => engine.power(1.1, tick) + engine.easeOut(tick / 9, 'elastic') + engine.logarithm(tick + 1, 2),
])('exact maths is no fault: %s', (system) => {
  expect(() => check(system)).not.toThrow();
});

test('the built package finds the same in plain Node', () => {
  const script = `
    import { checkDeterminism, createWorld, defineRules } from './lib/src/index.js';
    const { atan2 } = Math
    const DECAY = 2 *
      Math.exp(-0.1)
    const steep = (x) => x ** 1.5
    function aim({ tick }) { return atan2(steep(tick), DECAY) }
    const world = ({ seed }) => createWorld({ seed, width: 9, height: 9 });
    try {
      checkDeterminism(defineRules({ id: 'a', version: 1, inputLimit: 1, encode: Number, describe() {}, createWorld: world, systems: [aim] }), { ticks: 2 });
    } catch ({ message }) { console.log(message); }`;
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' });
  expect([stdout.match(/Use \w+/g), stderr]).toEqual([['Use atan2Degrees', 'Use exponential', 'Use power'], '']);
});

const withFloats = (world) => {
  const Heat = defineComponent(world, 'Heat', { degrees: Float64Array });
  const sparks = definePool(world, 'sparks', { capacity: 9, fields: { age: Float32Array } });
  const [table, bits] = [defineArray(world, 'table', Float32Array, 5), defineArray(world, 'bits', Int32Array, 2)];
  // As floats, these bits would be NaN.
  bits.fill(-1);
  return { Heat, sparks, table, hero: spawn(world, Heat, world.Position) };
};
const ROOM = { settings: { rows: 9 } };

test.each([
  ['tally.sum', 'tally.sum', ({ tally }) => (tally.sum = 0 / 0)],
  ['tally.sum', 'tally.sum', ({ tally }) => (tally.sum = tally.missing)],
  ['table', 'table[4]', ({ table }) => (table[4] = Math.sqrt(-1))],
  ['Position.y', 'Position.y[', ({ Position, hero }) => (Position.y[hero] = Number.NaN)],
  ['Heat.degrees', 'Heat.degrees[', ({ Heat, hero }) => (Heat.degrees[hero] = Number.NaN)],
  ['bulwark.pool.sparks.age', 'age[0]', ({ sparks }) => (sparks.age[sparks.emit()] = Number.NaN)],
])('NaN in %s is found, with its system', (part, place, spoil) => {
  const error = faultOf((world) => world.tick === 9 && spoil(world), withFloats, ROOM);
  expect(error).toMatchObject({ tick: 9, system: 'faulty', part, message: expect.stringContaining(place) });
  expect(error.message).toMatch(/"faulty" leaves NaN .* Look for 0 \/ 0/);
});

test('NaN is found in a new world, and before an error that it leads to; Infinity is no fault', () => {
  const spoilt = (world) => void defineState(world, 'aim', { x: Number.NaN });
  expect(faultOf(idle, spoilt)).toMatchObject({ tick: 0, system: 'createWorld', part: 'aim.x' });
  const systems = inOrder({ spoil: ({ aim }) => (aim.x /= 0), choke: ({ aim }) => BigInt(aim.x) });
  const rules = rulesOf((world) => ({ aim: defineState(world, 'aim', { x: 0 }) }), systems);
  expect(errorOf(() => checkDeterminism(rules))).toMatchObject({ system: 'spoil', part: 'aim.x' });
  expect(() => check(({ tally }) => (tally.sum = 1 / 0), withFloats, ROOM)).not.toThrow();
});

test('a watch that may read little still finds NaN in a large state, blames no system, and changes no hash', () => {
  const large = (world) => ({ table: defineArray(world, 'table', Float32Array, 1000) });
  const rules = rulesWith(({ table, tick }) => (table[999] = tick > 5 ? Number.NaN : 1), large);
  const watch = new RulesWatch(rules, undefined, 100);
  const inputs = Array(20).fill(0);
  expect(play({ ...rules, ...watch.code }, inputs).hash()).toBe(play(rules, inputs).hash());
  expect(watch.faults).toMatchObject([
    { part: 'table', system: undefined, message: expect.stringMatching(/^By tick \d+, table.999/) },
  ]);
});
