import { constants, deflateSync } from 'node:zlib';
import { decodePng } from 'bulwark-engine/sheets';
import { expect, test } from 'vitest';
import { GREY, GREY_ALPHA, INDEXED, RGB, RGBA, writePng } from './png.ts';

const SIZE = { width: 11, height: 9 };
const KINDS = [
  ...[1, 2, 4, 8, 16].map((depth) => ({ type: GREY, depth })),
  ...[1, 2, 4, 8].map((depth) => ({ type: INDEXED, depth })),
  ...[RGB, GREY_ALPHA, RGBA].flatMap((type) => [8, 16].map((depth) => ({ type, depth }))),
].flatMap((kind) => [false, true].map((interlaced) => ({ ...kind, interlaced })));

test.each(KINDS)('type $type, $depth bits, interlaced $interlaced', (kind) => {
  const levels = 2 ** kind.depth;
  const channels = { [GREY]: 1, [INDEXED]: 1, [GREY_ALPHA]: 2, [RGB]: 3, [RGBA]: 4 }[kind.type];
  const samplesAt = (x, y) => Array.from({ length: channels }, (_, i) => (x * x * 4099 + y * 1031 + i * 77) % levels);
  const key = samplesAt(3, 2);
  const palette = Array.from({ length: Math.min(levels, 256) }, (_, i) => [i, 255 - i, 7]);
  const keyed = { tRNS: key.flatMap((sample) => [sample >> 8, sample & 255]) };
  const chunks = { [INDEXED]: { PLTE: palette.flat(), tRNS: [40] }, [GREY]: keyed, [RGB]: keyed }[kind.type];
  const expected = Array.from({ length: SIZE.width * SIZE.height }, (_, i) => {
    const samples = samplesAt(i % SIZE.width, Math.floor(i / SIZE.width));
    if (kind.type === INDEXED) return [...palette[samples[0]], samples[0] === 0 ? 40 : 255];
    const bytes = samples.map((sample) => Math.round((sample * 255) / (levels - 1)));
    const alpha = chunks ? 255 * Number(`${samples}` !== `${key}`) : bytes.at(-1);
    return [...(channels < 3 ? Array(3).fill(bytes[0]) : bytes.slice(0, 3)), alpha];
  });
  const { width, height, data } = decodePng(writePng({ ...SIZE, ...kind, chunks }, samplesAt));
  expect({ width, height, data: [...data] }).toEqual({ ...SIZE, data: expected.flat() });
});

test('a file that is no PNG, is cut short, is damaged or is huge is refused by name', () => {
  const good = writePng(SIZE, (x, y) => [x, y, 0, 255]);
  expect(() => decodePng(Buffer.from('<!doctype html>'), 'a.png')).toThrow('a.png is not a PNG.');
  expect(() => decodePng(new ArrayBuffer(0), 'a.png')).toThrow('a.png is not a PNG.');
  for (let at = 8; at < good.length; at++) {
    expect(() => decodePng(good.subarray(0, at), 'a.png')).toThrow(/^a.png cannot be read/);
    expect(() => decodePng(Uint8Array.from(good).with(at, good[at] ^ 4), 'a.png')).toThrow(/^a.png cannot be read/);
  }
  expect(() => decodePng(writePng({ width: 9000, height: 1, type: GREY }, () => [0]))).toThrow('9000x1');
});

test('an interlaced image of any small size equals its plain twin, though some of its passes are empty', () => {
  for (let i = 0; i < 81; i++) {
    const kind = { width: 1 + (i % 9), height: 1 + Math.floor(i / 9), type: GREY, depth: 2 };
    const [plain, twin] = [false, true].map((interlaced) =>
      writePng({ ...kind, interlaced }, (x, y) => [(x * x + y) % 4]),
    );
    expect(decodePng(twin)).toEqual(decodePng(plain));
  }
});

test.each([
  [
    'a clear colour in an image of one pixel',
    { type: RGB, chunks: { tRNS: [0, 1, 0, 2, 0, 3] } },
    [1, 2, 3],
    [1, 2, 3, 0],
  ],
  ['a clear colour with stray high bits', { type: GREY, chunks: { tRNS: [1, 7] } }, [7], [7, 7, 7, 0]],
  ['a clear colour beside an alpha', { chunks: { tRNS: [0, 1, 0, 2, 0, 3] } }, [1, 2, 3, 4], [1, 2, 3, 4]],
  ['more alphas than colours', { type: INDEXED, chunks: { PLTE: [1, 2, 3], tRNS: [4, 5] } }, [0], [1, 2, 3, 4]],
  ['a profile that does not unpack', { chunks: { iCCP: [65, 0, 0, 1, 2, 3] } }, [1, 2, 3, 4], [1, 2, 3, 4]],
  ['a comment with no keyword', { chunks: { tEXt: [65] } }, [1, 2, 3, 4], [1, 2, 3, 4]],
])('%s is read as a browser reads it', (_, kind, samples, pixel) => {
  expect([...decodePng(writePng({ width: 1, height: 1, ...kind }, () => samples)).data]).toEqual(pixel);
});

test('a comment with a bad checksum is passed over, and so is what follows the end', () => {
  const file = writePng({ width: 1, height: 1, chunks: { tEXt: Buffer.from('Comment\0hello') } }, () => [1, 2, 3, 4]);
  file.write('j', file.indexOf('hello'));
  expect([...decodePng(Buffer.concat([file, Buffer.from('\r\n')])).data]).toEqual([1, 2, 3, 4]);
});

test('unpacking stops at the size of the image', () => {
  // Sixteen megabytes too many, and then a block of no known kind, at which any decoder that got there would throw.
  const pack = (rows) =>
    Buffer.concat([
      deflateSync(Buffer.concat([rows, Buffer.alloc(16 << 20)]), { finishFlush: constants.Z_SYNC_FLUSH }),
      Buffer.alloc(16, 0xff),
    ]);
  expect([...decodePng(writePng({ width: 1, height: 1, pack }, () => [1, 2, 3, 4])).data]).toEqual([1, 2, 3, 4]);
  const short = writePng({ ...SIZE, pack: (rows) => deflateSync(rows.subarray(0, -1)) }, () => [1, 2, 3, 4]);
  expect(() => decodePng(short)).toThrow('cut short');
});
