// Siege's two pictures, for `npm run screenshots`: the card, and the moving one on its page of the docs.
import { writeFileSync } from 'node:fs';
import { siege } from '../lib/src/games/index.js';
import { animate, takeOverFrames } from './film.mjs';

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

export async function takeSiegePictures(browser, address) {
  const codes = Array.from({ length: FILM.ticks.at(-1) + TICKS_EACH }, (_, tick) => siege.encode(INPUTS[tick]));
  const page = await browser.newPage({ viewport: { width: 1280, height: 769 }, serviceWorkers: 'block' });
  await takeOverFrames(page);
  await page.goto(
    `${address}#/siege?renderer=canvas&seed=${OPTIONS.seed}&wave=${OPTIONS.wave}&tiles=${JSON.stringify(OPTIONS.tiles)}`,
  );
  await page.waitForFunction(() => window.bulwark, null, { polling: 50 });
  const { frames, still } = await page.evaluate(shoot, [codes, FILM, CARD, TOP_Y]);
  await page.close();
  writeFileSync('assets/screenshots/siege.webp', Buffer.from(still, 'base64'));
  writeFileSync('docs/images/siege.webp', animate(frames, FILM, TICKS_EACH));
  console.log('assets/screenshots/siege.webp\ndocs/images/siege.webp');
}
