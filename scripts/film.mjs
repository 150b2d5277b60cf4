// What the moving pictures share.

/** From then on, the page has a frame only when it calls `runFrame`. */
export async function takeOverFrames(page) {
  await page.addInitScript(() => {
    let [waiting, nowMs] = [[], 1000];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.runFrame = () => {
      nowMs += 1000 / 60;
      for (const callback of waiting.splice(0)) callback(nowMs);
    };
  });
}

function chunk(name, ...parts) {
  const body = Buffer.concat(parts);
  const size = Buffer.alloc(4);
  size.writeUInt32LE(body.length);
  return Buffer.concat([Buffer.from(name), size, body, Buffer.alloc(body.length % 2)]);
}

const threeBytes = (...values) =>
  Buffer.from(values.flatMap((value) => [value & 255, (value >> 8) & 255, value >> 16]));

/** A browser encodes only stills, so their lossy pictures are put into an animation's chunks here. */
export function animate(stills, { width, height }, ticksEach) {
  const [IS_ANIMATED, NO_BLENDING] = [2, 2];
  const frames = stills.map((base64) => {
    const still = Buffer.from(base64, 'base64');
    const at = still.indexOf('VP8 ');
    const picture = chunk('VP8 ', still.subarray(at + 8, at + 8 + still.readUInt32LE(at + 4)));
    const place = threeBytes(0, 0, width - 1, height - 1, Math.round((1000 * ticksEach) / 60));
    return chunk('ANMF', place, Buffer.of(NO_BLENDING), picture);
  });
  const heading = chunk('VP8X', Buffer.of(IS_ANIMATED, 0, 0, 0), threeBytes(width - 1, height - 1));
  return chunk('RIFF', Buffer.from('WEBP'), heading, chunk('ANIM', Buffer.alloc(6)), ...frames);
}
