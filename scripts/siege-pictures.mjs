// Siege's two pictures, for `npm run screenshots`: the card, and the moving one on its page of the docs.
import { writeFileSync } from 'node:fs';
import { siege } from '../lib/src/games/index.js';

const TURRETS = [
  [1024, 60],
  [512, -60],
  [128, 104],
  [64, -104],
  [4, -60],
  [32, 60],
  [16, -150],
  [8, 150],
];
const OPTIONS = { seed: 1, wave: 15, tiles: TURRETS.map(([value, dx]) => [value, 1024 + dx]) };
const INPUTS = {
  0: { proceed: true },
  400: { dig: [770, 503] },
  520: { drop: 1174 },
  570: { drop: 830 },
  1330: { sand: [760, 400] },
};
const TICKS_EACH = 4;
const shot = (first, frames) => Array.from({ length: frames }, (_, frame) => first + frame * TICKS_EACH);
/** The swarm, and then the end of the mothership. */
const FILM = { ticks: [...shot(520, 26), ...shot(1440, 54)], width: 900, height: 360, quality: 0.5 };
const CARD = { tick: 600, width: 1200, height: 480, quality: 0.72 };
/** The top of the pictures in the world. */
const TOP_Y = 140;

/** Runs in the page. Returns each frame as WebP in base 64, and then the card. */
function shoot([codes, film, card, topY]) {
  const { game, player } = window.bulwark;
  const { stage } = player;
  const crop = ({ width, height, quality }) => {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = Object.assign(canvas.getContext('2d'), { imageSmoothingQuality: 'high' });
    const top = stage.camera.toScreen(0, topY).y * stage.scale;
    context.drawImage(
      stage.canvas,
      (stage.canvas.width - card.width) / 2,
      top,
      card.width,
      card.height,
      0,
      0,
      width,
      height,
    );
    return canvas.toDataURL('image/webp', quality).split(',')[1];
  };
  const LEAD_TICKS = 60;
  game.stepEncoded(codes[0]);
  game.step = () => game.stepEncoded(codes[game.tick]);
  player.load(game);
  let still;
  const frames = film.ticks.map((tick) => {
    while (game.tick < tick - LEAD_TICKS) game.step();
    while (game.tick < tick) {
      if (player.paused || !player.hasClock) throw new Error(`The game stopped at tick ${game.tick}.`);
      window.runFrame();
    }
    if (tick === card.tick) still = crop(card);
    return crop(film);
  });
  return { frames, still };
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
function animate(stills, { width, height }) {
  const [IS_ANIMATED, NO_BLENDING] = [2, 2];
  const frames = stills.map((still) => {
    const at = still.indexOf('VP8 ');
    const picture = chunk('VP8 ', still.subarray(at + 8, at + 8 + still.readUInt32LE(at + 4)));
    const place = threeBytes(0, 0, width - 1, height - 1, Math.round((1000 * TICKS_EACH) / 60));
    return chunk('ANMF', place, Buffer.of(NO_BLENDING), picture);
  });
  const heading = chunk('VP8X', Buffer.of(IS_ANIMATED, 0, 0, 0), threeBytes(width - 1, height - 1));
  return chunk('RIFF', Buffer.from('WEBP'), heading, chunk('ANIM', Buffer.alloc(6)), ...frames);
}

export async function takeSiegePictures(browser, address) {
  const codes = Array.from({ length: FILM.ticks.at(-1) + TICKS_EACH }, (_, tick) => siege.encode(INPUTS[tick]));
  const page = await browser.newPage({ viewport: { width: 1280, height: 769 }, serviceWorkers: 'block' });
  await page.addInitScript(() => {
    let [waiting, nowMs] = [[], 1000];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.runFrame = () => {
      nowMs += 1000 / 60;
      for (const callback of waiting.splice(0)) callback(nowMs);
    };
  });
  await page.goto(
    `${address}#/siege?renderer=canvas&seed=${OPTIONS.seed}&wave=${OPTIONS.wave}&tiles=${JSON.stringify(OPTIONS.tiles)}`,
  );
  await page.waitForFunction(() => window.bulwark, null, { polling: 50 });
  const { frames, still } = await page.evaluate(shoot, [codes, FILM, CARD, TOP_Y]);
  await page.close();
  writeFileSync('assets/screenshots/siege.webp', Buffer.from(still, 'base64'));
  writeFileSync(
    'docs/images/siege.webp',
    animate(
      frames.map((frame) => Buffer.from(frame, 'base64')),
      FILM,
    ),
  );
  console.log('assets/screenshots/siege.webp\ndocs/images/siege.webp');
}
