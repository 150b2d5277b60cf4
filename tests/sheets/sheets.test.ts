import { Bitmap } from 'bulwark-engine';
import { atlasSheet, gridSheet, loadSheet, loadSheets, maskSheet } from 'bulwark-engine/sheets';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { imageOf, pngOf, serveFiles } from './files.ts';

const strip = (count) =>
  Array.from({ length: count }, (_, x) => ({ frame: { x, y: 0, w: 1, h: 1 }, duration: 10 * (x + 1) }));

test('a grid is cut in reading order, inside its margin and between its gaps', () => {
  const sheet = gridSheet(imageOf('.......', '.#..+#.', '.......', '.##..#.', '.......'), {
    grid: [2, 1],
    margin: 1,
    spacing: 1,
  });
  expect(sheet.frames.map((_, i) => sheet.mask(i).toPicture()[0])).toEqual(['#.', '.#', '##', '.#']);
  expect(sheet.mask(1, 100).toPicture()).toEqual(['##']);
  expect(() => gridSheet(imageOf('##'), { grid: [3, 1], name: 'a.png' })).toThrow(/a.png.*3x1.*2x1/);
});

test('TexturePacker’s rotated and trimmed frames stand upright in their full size', () => {
  const frame = {
    frame: { x: 1, y: 0, w: 2, h: 3 },
    rotated: true,
    spriteSourceSize: { x: 1, y: 0, w: 2, h: 3 },
    sourceSize: { w: 4, h: 4 },
    pivot: { x: 0.5, y: 1 },
  };
  const image = imageOf('.###', '.#..');
  const json = { frames: { 'ell.png': frame }, animations: { spin: ['ell.png'] } };
  const sheet = atlasSheet(image, json);
  expect(sheet.mask('ell.png').toPicture()).toEqual(['.#..', '.#..', '.##.', '....']);
  expect(sheet.frames[0]).toMatchObject({ anchorX: 0.5, anchorY: 1 });
  expect(sheet.animation('spin').frames).toEqual([0]);
  expect(atlasSheet(image, { frames: [{ ...frame, filename: 'ell.png' }] }).frames).toEqual(sheet.frames);
  expect(
    atlasSheet(image, { ...json, meta: { scale: '0.5' } })
      .mask(0)
      .toPicture()[5],
  ).toBe('..####..');
});

test.each([
  ['forward', undefined, [1, 2, 3]],
  ['reverse', undefined, [3, 2, 1]],
  ['pingpong', undefined, [1, 2, 3, 2]],
  ['pingpong_reverse', undefined, [3, 2, 1, 2]],
  ['forward', '2', [1, 2, 3, 1, 2, 3]],
  ['pingpong', '3', [1, 2, 3, 2, 1, 2, 3]],
])('Aseprite’s tag %s, repeated %s, keeps each frame’s time', (direction, repeat, frames) => {
  const frameTags = [{ name: 'run', from: 1, to: 3, direction, repeat }];
  const clip = atlasSheet(imageOf('#####'), { frames: strip(5), meta: { frameTags } }).animation('run');
  const byMs = frames.flatMap((frame) => Array(10 * (frame + 1)).fill(frame));
  expect(byMs.map((_, ms) => clip.frameAt(ms))).toEqual(byMs);
  expect(clip.frameAt(byMs.length)).toBe(repeat ? frames.at(-1) : frames[0]);
});

test('what is wrong with a sheet is named', () => {
  const read = (json) => () => atlasSheet(imageOf('##'), json, { name: 'a.json' });
  expect(read(null)).toThrow(/a.json.*not the JSON/);
  expect(read({ frames: { one: { frame: { x: 0, y: 0, w: '1', h: 1 } } } })).toThrow(/a.json.*frames.one.frame.w/);
  expect(read({ frames: [] })).toThrow(/a.json.*not 0/);
  expect(read({ frames: strip(3) })).toThrow(/a.json.*frame "2".*2x1 image/);
  expect(read({ frames: strip(2), meta: { frameTags: [{ name: 'run', from: 0, to: 2 }] } })).toThrow(/a.json.*"run"/);
  expect(read({ frames: strip(2), animations: { run: ['gone'] } })).toThrow(/a.json.*no frame "gone"/);
  expect(() => read({ frames: strip(2) })().animation('fly')).toThrow(/no animation "fly" \(it has all\)/);
});

test('masks of any sizes are packed tightly, and come back whole', () => {
  const radii = fc.array(fc.integer({ min: 0, max: 20 }), { minLength: 1, maxLength: 20 });
  const property = fc.property(radii, (list) => {
    const masks = list.map((radius) => Bitmap.circle(radius));
    const sheet = maskSheet(masks.map((mask) => ({ mask, color: 0 })));
    expect(masks.map((_, i) => sheet.mask(i).toPicture())).toEqual(masks.map((mask) => mask.toPicture()));
    expect(sheet.image.data.length / 4).toBeLessThan(3 * masks.reduce((sum, { width }) => sum + width * width, 0));
  });
  fc.assert(property, { numRuns: 30 });
});

test('sheets load from their files, with progress that rises from 0 to 1', async () => {
  const json = { frames: strip(2), meta: { image: 'hero.png' } };
  const at = await serveFiles({ '/art/hero.json': JSON.stringify(json), '/art/hero.png': pngOf(['#.']) });
  const image = at('/art/hero.png');
  const progress = [];
  const sources = { hero: at('/art/hero.json'), tiles: { image, grid: [1, 1] }, bundled: { json, image } };
  const sheets = await loadSheets(sources, { onProgress: (fraction) => progress.push(fraction) });
  expect(Object.values(sheets).map((sheet) => [sheet.mask(0).count(), sheet.mask(1).count()])).toEqual(
    Array(3).fill([1, 0]),
  );
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect([progress[0], progress.at(-1), new Set(progress).size > 2]).toEqual([0, 1, true]);
});

test.each(['hero.png', new URL('hero.png', import.meta.url)])('in Node, a local file says what to do', (image) =>
  expect(loadSheet({ image })).rejects.toThrow(/hero.png could not be loaded: Node fetches no local files.*\?inline/),
);

test('a missing or wrong file is an error that names it', async () => {
  const at = await serveFiles({
    '/page.json': '<!doctype html>',
    '/lost.json': JSON.stringify({ frames: strip(1), meta: { image: 'lost.png' } }),
    '/bare.json': JSON.stringify({ frames: strip(1) }),
  });
  await expect(loadSheet(at('/none.json'))).rejects.toThrow(/none.json could not be loaded.*404/);
  await expect(loadSheet(at('/page.json'))).rejects.toThrow(/page.json is not JSON/);
  await expect(loadSheet(at('/lost.json'))).rejects.toThrow(/lost.png could not be loaded/);
  await expect(loadSheet(at('/bare.json'))).rejects.toThrow(/bare.json" names no image/);
  await expect(loadSheet({ image: at('/page.json') })).rejects.toThrow(/page.json is not a PNG/);
  await expect(loadSheet(at('/lost.json'), { signal: AbortSignal.abort() })).rejects.toThrow(/aborted/);
});
