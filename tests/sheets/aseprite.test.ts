import { atlasSheet } from 'bulwark-engine/sheets';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { imageOf } from './files.ts';

const IMAGE = imageOf(...Array(8).fill('#'.repeat(8)));
const FRAME = { frame: { x: 0, y: 0, w: 8, h: 8 }, sourceSize: { w: 8, h: 8 }, duration: 100 };

/** The text of a hash. Tags are written as "walk 0-3, jump 4-5". */
function textOf(names, tags = '', meta = {}) {
  const frameTags = [...tags.matchAll(/([^, ][^,]*) (\d+)-(\d+)/g)].map(([, name, from, to]) => ({
    name,
    from: +from,
    to: +to,
  }));
  const frames = names.map((name) => `${JSON.stringify(name)}: ${JSON.stringify(FRAME)}`);
  return `{ "frames": { ${frames} }, "meta": ${JSON.stringify({ frameTags, ...meta })} }`;
}
const read = (...file) => atlasSheet(IMAGE, textOf(...file));
/** Aseprite's default names, with these numbers. */
const named = (stem, numbers) => [...numbers].map((number) => `${stem} ${number}.aseprite`);
const words = (text) => text.split(' ');
const framesOf = (sheet, ...tags) => tags.map((tag) => sheet.animation(tag).frames.join(''));

test('frames named 01 to 12 keep their order, as text or parsed', () => {
  const names = Array.from({ length: 12 }, (_, i) => String(i + 1).padStart(2, '0'));
  for (const json of [textOf(names, 'walk 0-3'), JSON.parse(textOf(names, 'walk 0-3'))]) {
    const sheet = atlasSheet(IMAGE, json);
    expect(sheet.frames.map(({ name }) => name)).toEqual(names);
    expect(framesOf(sheet, 'walk')).toEqual(['0123']);
  }
});

test.each(['hero #.aseprite', 'hero_#', '#'])(
  'frames named "%s" keep their order if a formatter sorts the keys',
  (form) => {
    const names = Array.from({ length: 12 }, (_, i) => form.replace('#', i));
    const sheet = read(names.toSorted(), 'walk 1-3');
    expect(sheet.animation('walk').frames.map((frame) => sheet.frames[frame].name)).toEqual(names.slice(1, 4));
  },
);

test('numbers among other names keep the order of the text, as do names that repeat', () => {
  const name = fc.oneof(fc.nat(20).map(String), fc.string({ unit: fc.constantFrom(...'1:"\\{ a') }));
  const property = fc.property(fc.array(name, { minLength: 1 }), (some) => {
    const names = [...some, 'idle', '7'];
    expect(read(names).frames.map(({ name }) => name)).toEqual(names);
  });
  fc.assert(property, { seed: 1 });
});

test('a parsed hash that has lost the order of its tags’ frames says so', () => {
  const text = textOf(words('idle0 idle1 2 walk3 walk4'), 'idle 0-1, walk 3-4');
  expect(framesOf(atlasSheet(IMAGE, text), 'idle', 'walk')).toEqual(['01', '34']);
  expect(() => atlasSheet(IMAGE, JSON.parse(text))).toThrow(/moved frame "2".*address or its text/);
});

test.each([
  [
    'two sprites',
    [...named('hero', '0123'), ...named('slime', '012')],
    'idle 0-1, run 2-3, hop 0-2',
    { run: '23', hop: '456' },
  ],
  [
    'two sprites as long',
    [...named('hero', '01'), ...named('slime', '01')],
    'run 0-1, hop 0-1',
    { run: '01', hop: '23' },
  ],
  [
    'two sprites with untagged frames',
    [...named('hero', '0123'), ...named('slime', '012')],
    'run 1-2, hop 0-1',
    { run: '12', hop: '45' },
  ],
  ['a tag that fits only one sprite', ['coin.aseprite', ...named('hero', '012')], 'run 0-1', { run: '12' }],
  [
    'tags that name their sprites',
    [...named('hero', '012'), ...named('bat', '012')],
    'bat/fly 0-1',
    { 'bat/fly': '34' },
  ],
  ['two sprites under names of the author’s', words('hero_1 hero_2 bat_1 bat_2'), 'run 0-1, fly 0-1', { fly: '23' }],
  [
    'two sprites with one tag’s name',
    [...named('hero', '01'), ...named('bat', '012')],
    'idle 0-1, idle 0-2',
    { 'hero/idle': '01', 'bat/idle': '234' },
  ],
  [
    'split layers',
    [...named('hero (legs)', '012'), ...named('hero (gun)', '02')],
    'run 1-2',
    { run: '12', 'hero (gun)/run': '4' },
  ],
  [
    'split tags that overlap and skip',
    [...named('hero #run', '012'), ...named('hero #step', '01')],
    'run 1-3, step 2-3',
    { run: '012', step: '34' },
  ],
  [
    'split tags of two sprites',
    [...named('hero #idle', '01'), 'bat #idle.aseprite'],
    'idle 0-1, idle 3-3',
    { 'bat/idle': '2' },
  ],
  ['an empty frame left out', named('hero', '01345'), 'idle 0-1, run 2-4', { idle: '01', run: '23' }],
  ['an empty first frame left out', named('hero', '1234'), 'idle 0-1, run 2-4', { idle: '0', run: '123' }],
  ['empty frames left out at the end too', named('hero', '023'), 'idle 0-0, die 1-4', { die: '12' }],
  ['the only tag’s empty last frame left out', named('puff', '012'), 'fade 0-3', { fade: '012' }],
  ['an empty frame left out of names from 01', words('01 02 04 05'), 'idle 0-1, run 2-4', { run: '23' }],
  [
    'an empty frame left out of names by tag',
    words('idle_0 idle_2 run_left_0 run_left_1'),
    'idle 0-2, run left 3-4, run 5-6',
    { idle: '01', 'run left': '23' },
  ],
  ['one tag', named('hero #run', '01'), 'idle 0-1, run 2-3', { run: '01' }],
  ['one tag, known by its length', named('hero', '012'), 'idle 0-1, run 2-4', { run: '012' }],
  ['one tag, with its numbers kept', named('hero', '23'), 'idle 0-1, run 2-3', { run: '01' }],
  [
    'names by tag, with one tag inside another',
    words('run_0 step_0 step_1 run_3 _4'),
    'run 0-3, step 1-2',
    { run: '0123', step: '12' },
  ],
  [
    'a sprite that has a tag’s name',
    words('walk_0 walk_1 walk_2 walk_3'),
    'walk 0-1, jump 2-3',
    { walk: '01', jump: '23' },
  ],
  ['names that say nothing', words('a0 a1 b0 b1'), 'one 0-1, two 2-3', { two: '23' }],
  ['names that count from 100', words('f100 f101 f102'), 'run 1-2', { run: '12' }],
])('with %s, a tag plays its own frames', (_, names, tags, expected) => {
  expect(framesOf(read(names, tags), ...Object.keys(expected))).toEqual(Object.values(expected));
});

test.each([
  [named('hero #run', '01'), 'idle 0-1, run 2-3', {}, /"idle".*none of its frames/],
  [named('hero', '01'), 'idle 0-1, run 2-3', { image: 'hero-run.png' }, /"idle".*none of its frames/],
  [named('hero', '02'), 'run 0-0, idle 1-1', {}, /"idle".*none of its frames/],
  [[...named('hero', '01'), ...named('bat', '01')], 'idle 0-1', {}, /"idle".*several sprites.*Split Tags/],
  [[...named('hero', '01'), ...named('bat', '01')], 'idle 0-1, idle 0-1', {}, /"hero\/idle" or "bat\/idle"/],
  [named('hero', '0234'), 'idle 1-2', { version: '1.2.16' }, /"idle".*Ignore Empty/],
  [words('1 3 4 5 6'), 'idle 1-2', {}, /"idle".*Ignore Empty/],
])('a tag of %j that is missing or in doubt names the cause', (names, tags, meta, message) => {
  const sheet = read(names, tags, meta);
  expect(() => sheet.animation('idle')).toThrow(message);
  expect(sheet.animation('all').frames).toHaveLength(names.length);
});

test('a range of frames that fits no tag is refused', () => {
  expect(() => read(named('hero', '012'), 'idle 0-1, run 2-5')).toThrow(/"run" runs from 2 to 5 of 3.*range/);
});

test('however sprites are exported under the default names, no tag plays another’s frames', () => {
  const sprite = fc.array(
    fc.record({ length: fc.integer({ min: 2, max: 4 }), isTagged: fc.boolean(), hasEmpty: fc.boolean() }),
    { minLength: 1, maxLength: 3 },
  );
  let played = 0;
  const property = fc.property(
    fc.array(sprite, { minLength: 1, maxLength: 3 }),
    fc.boolean(),
    (sprites, splitsTags) => {
      const [names, tags, expected] = [[], [], {}];
      sprites.forEach((stretches, id) => {
        let from = 0;
        for (const { length, isTagged, hasEmpty } of stretches) {
          const tag = `tag${tags.length}`;
          const kept = Array.from({ length: length + Number(hasEmpty) }, (_, i) => i).filter(
            (i) => !hasEmpty || i !== 1,
          );
          if (isTagged) {
            tags.push(`${tag} ${from}-${from + kept.at(-1)}`);
            expected[tag] = kept.map((_, i) => names.length + i);
          }
          if (!splitsTags)
            names.push(
              ...named(
                `sprite${id}`,
                kept.map((i) => from + i),
              ),
            );
          else if (isTagged) names.push(...named(`sprite${id} #${tag}`, kept));
          from += kept.at(-1) + 1;
        }
      });
      fc.pre(tags.length > 0);
      const { animations } = read(names, tags.join(', '));
      for (const [tag, frames] of Object.entries(expected)) {
        if (splitsTags || sprites.length === 1 || animations.has(tag))
          expect(animations.get(tag).frames).toEqual(frames);
        played += Number(animations.has(tag));
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(played).toBeGreaterThan(500);
});

test('a slice’s pivot is the anchor from its key on, unless the author gives one', () => {
  const key = (frame, x, pivot) => ({ frame, bounds: { x, y: 4, w: 4, h: 4 }, pivot });
  const feet = { name: 'feet', keys: [key(1, 0, { x: 2, y: 4 }), key(3, 4, { x: 2, y: 2 })] };
  const slices = [{ name: 'hitbox', keys: [key(0, 1)] }, feet];
  const anchorsOf = ({ frames }) => frames.map(({ anchorX, anchorY }) => `${anchorX},${anchorY}`).join(' ');
  expect(anchorsOf(read(named('hero', '0123'), '', { slices }))).toBe('0,0 0.25,1 0.25,1 0.75,0.75');
  expect(anchorsOf(read(named('hero #run', '01'), 'run 2-3', { slices }))).toBe('0.25,1 0.75,0.75');
  expect(anchorsOf(atlasSheet(IMAGE, textOf(named('hero', '01'), '', { slices }), { anchor: [1, 1] }))).toBe('1,1 1,1');
  const origin = { name: 'Pivot', keys: [key(0, 0, { x: 4, y: 0 })] };
  expect(anchorsOf(read(named('hero', '01'), '', { slices: [feet, origin] }))).toBe('0.5,0.5 0.5,0.5');
});

test('inner padding is no part of a frame', () => {
  const box = { x: 0, y: 0, w: 2, h: 1 };
  const frames = [{ frame: { ...box, w: 4, h: 3 }, spriteSourceSize: box, sourceSize: box, duration: 100 }];
  expect(
    atlasSheet(imageOf('....', '.##.', '....'), { frames })
      .mask(0)
      .toPicture(),
  ).toEqual(['##']);
});
