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

/** `samplesAt(x, y)` gives a pixel's channels. `chunks` are put before the data. */
export function writePng({ width, height, type = RGBA, depth = 8, interlaced = false, chunks = {} }, samplesAt) {
  const data = [];
  for (const [left, top, across, down] of interlaced ? ADAM7 : [[0, 0, 1, 1]]) {
    for (let y = top; y < height && left < width; y += down) {
      let bits = '';
      for (let x = left; x < width; x += across)
        bits += samplesAt(x, y)
          .map((sample) => sample.toString(2).padStart(depth, '0'))
          .join('');
      data.push(0, ...bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2)));
    }
  }
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', [...word(width), ...word(height), depth, type, 0, 0, Number(interlaced)]),
    ...Object.entries(chunks).map(([name, bytes]) => chunk(name, bytes)),
    chunk('IDAT', deflateSync(Buffer.from(data))),
    chunk('IEND', []),
  ]);
}
