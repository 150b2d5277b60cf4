// The two pictures of Diggers, for `npm run screenshots`: the card, and the moving one that opens the README.
import { writeFileSync } from 'node:fs';
import { animate, takeOverFrames } from './film.mjs';

const TICKS_EACH = 4;
const FILM = { width: 960, height: 500, quality: 0.55, frames: 26 };
const CARD = { width: 1200, height: 480, quality: 0.85 };
/** The card is the given frame of the first. */
const SCENES = [
  { theme: 'mine', seed: 4, cardFrame: 16 },
  { theme: 'grotto', seed: 4 },
  { theme: 'volcano', seed: 4 },
];
/** The great hall's middle, and how long to look for its busiest moment. */
const HALL = { x: 640, y: 305, ticks: 1300 };

/** Runs in the page. Returns each frame as WebP in base 64, and the card. */
function shoot([film, card, hall, ticksEach, cardFrame]) {
  const { player, game } = window.bulwark;
  const filmTicks = film.frames * ticksEach;
  const isInHall = (x, y) => Math.abs(x - hall.x) < 200 && Math.abs(y - hall.y) < 105;
  const bustle = [];
  for (let cursor = 0; game.tick < hall.ticks; ) {
    game.step([]);
    let sum = game.describe().players.filter(({ x, y, health }) => health > 0 && isInHall(x, y)).length;
    cursor = game.world.events.read(cursor, ({ type, a, b, c }) => {
      if (type === 'exploded' && isInHall(a, b)) sum += 2 * c;
    });
    bustle.push(sum);
  }
  const totals = bustle.map((_, from) => bustle.slice(from, from + filmTicks).reduce((sum, each) => sum + each));
  const first = Math.max(totals.indexOf(Math.max(...totals)), 40);
  game.seek(first - 40);
  player.showDemo(game, () => []);
  const { camera, canvas } = player.stage;
  const follow = camera.follow.bind(camera);
  camera.follow = () => follow(hall.x, hall.y, 1);
  camera.hud.visible = false;
  const crop = ({ width, height, quality }) => {
    const copy = Object.assign(document.createElement('canvas'), { width, height });
    const context = Object.assign(copy.getContext('2d'), { imageSmoothingEnabled: false });
    const [left, top] = [canvas.width - width / 2, canvas.height - height / 2].map((slack) => slack >> 1);
    context.drawImage(canvas, left, top, width / 2, height / 2, 0, 0, width, height);
    return copy.toDataURL('image/webp', quality).split(',')[1];
  };
  let still;
  const frames = Array.from({ length: film.frames }, (_, frame) => {
    while (game.tick < first + frame * ticksEach) window.runFrame();
    if (frame === cardFrame) still = crop(card);
    return crop(film);
  });
  return { frames, still };
}

export async function takeDiggersPictures(browser, address) {
  const film = [];
  for (const { theme, seed, cardFrame } of SCENES) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 769 }, serviceWorkers: 'block' });
    await takeOverFrames(page);
    await page.goto(`${address}#/diggers?renderer=canvas&bots=8&level=hard&seed=${seed}&theme=${theme}`);
    await page.waitForFunction(() => window.bulwark, null, { polling: 50 });
    const { frames, still } = await page.evaluate(shoot, [FILM, CARD, HALL, TICKS_EACH, cardFrame]);
    await page.close();
    film.push(...frames);
    if (still) writeFileSync('assets/screenshots/diggers.webp', Buffer.from(still, 'base64'));
  }
  writeFileSync('docs/images/diggers.webp', animate(film, FILM, TICKS_EACH));
  console.log('assets/screenshots/diggers.webp\ndocs/images/diggers.webp');
}
