import { atlasSheet, loadSheet } from 'bulwark-engine/sheets';
import { expect, test } from 'vitest';
import { imageOf, pngOf, serveFiles } from './files.ts';

const box = (x, y, w, h) => ({ x, y, w, h });
const masksOf = (sheet) =>
  Object.fromEntries(sheet.frames.map(({ name }) => [name, sheet.mask(name).toPicture().join(' ')]));
const solid = (width, height) => imageOf(...Array(height).fill('#'.repeat(width)));

test('a frame that was cropped with its position kept is whole', () => {
  const frame = {
    frame: box(0, 0, 10, 10),
    trimmed: false,
    spriteSourceSize: box(3, 7, 10, 10),
    sourceSize: { w: 10, h: 10 },
  };
  const sheet = atlasSheet(solid(10, 10), { frames: [frame] });
  expect(sheet.mask(0).count()).toBe(100);
  expect(sheet.frames[0]).toMatchObject({ offsetX: 0, offsetY: 0, fullWidth: 10, fullHeight: 10 });
});

test('the author’s anchor replaces a packer’s default, and no pivot that someone chose', () => {
  const anchorsOf = (pivots, settings = { anchor: [0.5, 1] }) => {
    const frames = pivots.map((at) => ({ frame: box(0, 0, 1, 1), pivot: at === null ? undefined : { x: at, y: at } }));
    return atlasSheet(solid(1, 1), { frames }, settings).frames.map(({ anchorY }) => anchorY);
  };
  expect(anchorsOf([0.5, 0.5])).toEqual([1, 1]);
  expect(anchorsOf([0, 0])).toEqual([1, 1]);
  expect(anchorsOf([0.5, 0.25, null])).toEqual([0.5, 0.25, 1]);
  expect(anchorsOf([0.5, 0.5], {})).toEqual([0.5, 0.5]);
});

test('frames of a scaled page, whose edges are fractions, keep their size in the world', () => {
  const half = (...lengths) => box(...lengths.map((length) => length / 2));
  const frames = [half(1, 1, 4, 4), half(7, 1, 3, 5), half(11, 5, 1, 1)].map((frame) => ({ frame, sourceSize: frame }));
  const sheet = atlasSheet(imageOf('......', '.##.#.', '.##.##'), { frames, meta: { scale: 0.5 } });
  expect(sheet.frames.map(({ x, y, width, height }) => [x, y, width, height].join())).toEqual([
    '1,1,2,2',
    '4,1,1,2',
    '5,2,1,1',
  ]);
  expect(sheet.frames.map((_, i) => `${sheet.mask(i).width}x${sheet.mask(i).height}`)).toEqual(['4x4', '3x5', '1x1']);
  expect(sheet.mask(0).count()).toBe(16);
  expect(() => atlasSheet(solid(2, 2), { frames: [{ frame: box(0.5, 0, 4, 1) }] })).toThrow('not in its 2x2 image');
});

const PAGES = [
  { image: 'a.png', frames: [{ filename: 'dot', frame: box(1, 0, 2, 1) }] },
  { image: 'b #2.png', frames: [{ filename: 'ell', frame: box(0, 0, 2, 2) }] },
];
const PAGE_FILES = { '/a.png': pngOf(['.#.']), '/b%20%232.png': pngOf(['#.', '##']) };
const PAGE_MASKS = { dot: '#.', ell: '#. ##' };

test('Phaser’s form loads, with all of its pages as one sheet', async () => {
  const json = { textures: PAGES };
  const at = await serveFiles({ ...PAGE_FILES, '/town.json': JSON.stringify(json) });
  const progress = [];
  expect(masksOf(await loadSheet(at('/town.json'), { onProgress: (part) => progress.push(part) }))).toEqual(PAGE_MASKS);
  expect([progress[0], progress.at(-1)]).toEqual([0, 1]);
  expect(masksOf(await loadSheet({ json, image: Object.keys(PAGE_FILES).map(at) }))).toEqual(PAGE_MASKS);
  expect(atlasSheet(imageOf('.#.'), { textures: [{ ...PAGES[0], scale: 0.5 }] }).scale).toBe(0.5);
  expect(() => atlasSheet(solid(3, 3), json)).toThrow(/2 page.*1 image/);
  expect(() => atlasSheet([solid(2, 2), solid(3, 3)], json)).toThrow(/"dot" is not in the 2x2 image of page 1/);
});

test.each(['related_multi_packs', 'relatedMultiPacks'])('pages in files of their own are found by %s', async (key) => {
  const fileOf = ({ image, frames }, others, animations) =>
    JSON.stringify({ frames, animations, meta: { image, [key]: others } });
  const at = await serveFiles({
    ...PAGE_FILES,
    '/a.json': fileOf(PAGES[0], ['b.json'], { grow: ['dot', 'ell'] }),
    '/b.json': fileOf(PAGES[1], ['a.json', 'b.json']),
  });
  const sheet = await loadSheet(at('/a.json'));
  expect([masksOf(sheet), sheet.animation('grow').frames]).toEqual([PAGE_MASKS, [0, 1]]);
  expect((await loadSheet(at('/b.json'))).frames.map(({ name }) => name)).toEqual(['ell', 'dot']);
  expect(masksOf(await loadSheet({ json: at('/b.json'), image: at('/b%20%232.png') }))).toEqual({ ell: '#. ##' });
});

const STARLING = `<TextureAtlas imagePath="art.png">
  <!-- <SubTexture name="gone" x="0" y="0" width="1" height="1"/> -->
  <SubTexture name="Zoë &amp; co" x="0" y="0" width="2" height="1"/>
  <SubTexture name='ell0000' x="1" y="0" width="3" height="2" rotated="true" frameX="-1" frameY="-0" frameWidth="4" frameHeight="4" pivotX="2" pivotY="4"></SubTexture>
  <SubTexture name="ell0001" x="1" y="0" width="1" height="2" frameWidth="4" frameHeight="4"/>
</TextureAtlas>`;
const GENERIC = `<!-- Made by a packer --><?xml version="1.0"?><TextureAtlas imagePath="art.png">
  <sprite n="Zoë &amp; co" x="0" y="0" w="2" h="1"/>
  <sprite n="ell0000" x="1" y="0" w="2" h="3" r="y" oX="1" oY="0" oW="4" oH="4" pX="0.5" pY="1"/>
  <sprite n="ell0001" x="1" y="0" w="1" h="2" oW="4" oH="4" pX="0.5" pY="1"/>
</TextureAtlas>`;
const ART = pngOf(['.###', '.#..']);
const declaring = (encoding) => `<?xml version="1.0" encoding="${encoding}"?>${STARLING}`;
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const load = async (file) => loadSheet((await serveFiles({ '/art.xml': file, '/art.png': ART }))('/art.xml'));

test.each([
  ['Starling’s XML', STARLING],
  ['generic XML', GENERIC],
  ['XML in UTF-16', utf16(declaring('UTF-16'))],
  ['XML that only declares UTF-16', declaring('UTF-16')],
  ['XML in the encoding that it declares', Buffer.from(declaring('ISO-8859-1'), 'latin1')],
  ['XML that was renamed with its image', STARLING.replace('art.png', 'sheet.png')],
])('%s loads', async (_, file) => {
  const sheet = await load(file);
  expect(masksOf(sheet)).toEqual({ 'Zoë & co': '.#', ell0000: '.#.. .#.. .##. ....', ell0001: '#... #... .... ....' });
  expect(sheet.frames.map(({ anchorX, anchorY }) => [anchorX, anchorY].join())).toEqual(['0,0', '0.5,1', '0.5,1']);
});

test('JSON in UTF-16 loads, even if it names its image by a path on another machine', async () => {
  const json = { frames: { Zoë: { frame: box(0, 0, 2, 1) } }, meta: { image: '/Users/zoe/art.png' } };
  expect(masksOf(await load(utf16(JSON.stringify(json))))).toEqual({ Zoë: '.#' });
});

test.each([
  [STARLING.slice(0, -20), /art.xml is not the XML of a sheet: .*line 5/],
  [STARLING.replace('width="2"', 'width="2,5"'), /"Zoë & co" needs a number as its width, and has "2,5"/],
  [STARLING.replace(' y="0" width="2"', ' width="2"'), /its y, and has none/],
  ['<plist></plist>', /its root is <plist>/],
  [Buffer.from(STARLING, 'latin1'), /not UTF-8: "Zo. & co"/],
  ['{ "frames": [], }', /art.xml is not JSON: /],
  [ART, /but a PNG/],
])('a wrong file names its fault (%#)', (file, message) => expect(load(file)).rejects.toThrow(message));
