// Writes PNGs of every kind, with none of the decoder's code.
import { deflateSync } from 'node:zlib';

export const [GREY, RGB, INDEXED, GREY_ALPHA, RGBA] = [0, 2, 3, 4, 6];
const ADAM7 = ['0 0 8 8', '4 0 8 8', '0 4 4 8', '2 0 4 4', '0 2 2 4', '1 0 2 2', '0 1 1 2'].map((pass) =>
  pass.split(' ').map(Number),
);

function chunk(type, bytes) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(bytes)]);
  let crc = -1;
  for (const byte of body) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return Buffer.concat([word(bytes.length), body, word(~crc)]);
}

function word(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeInt32BE(value);
  return bytes;
}

/** Each filter's guess at a byte, from those to its left, above, and above to the left. */
const GUESSES = [
  () => 0,
  (left) => left,
  (_, up) => up,
  (left, up) => (left + up) >> 1,
  (...near) =>
    near.toSorted((...two) =>
      two.map((byte) => Math.abs(near[0] + near[1] - near[2] - byte)).reduce((a, b) => a - b),
    )[0],
];

/**
 * `samplesAt(x, y)` gives a pixel's channels. `chunks` are put before the data, and `pack` compresses that. The rows
 * take the filters in turn.
 */
export function writePng(settings, samplesAt) {
  const { width, height, type = RGBA, depth = 8, interlaced = false, chunks = {}, pack = deflateSync } = settings;
  const back = Math.ceil((samplesAt(0, 0).length * depth) / 8);
  const data = [];
  let rows = 0;
  for (const [left, top, across, down] of interlaced ? ADAM7 : [[0, 0, 1, 1]]) {
    let above = [];
    for (let y = top; y < height && left < width; y += down) {
      let bits = '';
      for (let x = left; x < width; x += across)
        bits += samplesAt(x, y)
          .map((sample) => sample.toString(2).padStart(depth, '0'))
          .join('');
      const row = bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2));
      const filter = rows++ % GUESSES.length;
      data.push(
        filter,
        ...row.map((byte, at) => byte - GUESSES[filter](row[at - back] ?? 0, above[at] ?? 0, above[at - back] ?? 0)),
      );
      above = row;
    }
  }
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', [...word(width), ...word(height), depth, type, 0, 0, Number(interlaced)]),
    ...Object.entries(chunks).map(([name, bytes]) => chunk(name, bytes)),
    chunk('IDAT', pack(Buffer.from(data))),
    chunk('IEND', []),
  ]);
}

/** An `iCCP` chunk for Display P3: its primaries under a D50 white, and the curve of sRGB. */
export function displayP3() {
  const tag = (type, ...parts) => Buffer.concat([Buffer.from(type), word(0), ...parts]);
  const fixed = (...values) => values.map((value) => word(Math.round(value * 65536)));
  const curve = tag('para', word(3 << 16), ...fixed(2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045));
  const tags = Object.entries({
    rXYZ: tag('XYZ ', ...fixed(0.51512, 0.2412, -0.00105)),
    gXYZ: tag('XYZ ', ...fixed(0.29198, 0.69225, 0.04189)),
    bXYZ: tag('XYZ ', ...fixed(0.1571, 0.06657, 0.78407)),
    ...{ rTRC: curve, gTRC: curve, bTRC: curve },
  });
  let size = 132 + 12 * tags.length;
  const table = tags.flatMap(([name, { length }]) => {
    size += length;
    return [Buffer.from(name), word(size - length), word(length)];
  });
  const header = Buffer.alloc(128);
  header.writeInt32BE(size);
  header.write('\x04\0\0\0mntrRGB XYZ ', 8);
  header.write('acsp', 36);
  Buffer.concat(fixed(0.9642, 1, 0.8249)).copy(header, 68);
  const profile = Buffer.concat([header, word(tags.length), ...table, ...tags.map(([, bytes]) => bytes)]);
  return Buffer.concat([Buffer.from('P3\0\0'), deflateSync(profile)]);
}
