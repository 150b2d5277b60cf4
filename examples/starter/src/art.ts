// The pictures, made in code. For files from Aseprite or TexturePacker, see `loadSheet` in bulwark-engine/sheets.
import { Bitmap, Random } from 'bulwark-engine';
import { BitmapSprite } from 'bulwark-engine/render';
import { Container } from 'pixi.js';
import { POND, surfaceAt } from './level.ts';
import { CLOUD_Y } from './rules.ts';
import { HEIGHT, WIDTH } from './world.ts';

export const SKY_COLORS = [0x2a2a5e, 0x3d3473, 0x5b3f86, 0x84488f, 0xb4568c, 0xe0707f, 0xf7996f, 0xffc477];
export const PETAL_COLORS = [0xff6fa5, 0xffd23f, 0xb98cff, 0xff8a4c, 0x7ff0e0, 0xffffff];
const SKY_BAND_PX = 11;
const HILLS: [color: number, heightAt: (x: number) => number][] = [
  [0x9a5687, (x) => 76 + 8 * Math.sin(x / 41) + 3 * Math.sin(x / 13)],
  [0x5f4479, (x) => 87 + 5 * Math.sin(x / 57 + 2) + 2 * Math.sin(x / 17)],
  // The back wall of the tunnels.
  [0x2b1c2b, (x) => Math.max(surfaceAt(x) + 3, POND.y)],
];

const SEED = [
  '.gg...gg.',
  '.ggg.ggg.',
  '...ggg...',
  '....g....',
  '...sss...',
  '..shsss..',
  '.shsssss.',
  '.sssssss.',
  '.sssssss.',
  '..sssss..',
];
const FLOWER = [
  '....ppp....',
  '.pp.ppp.pp.',
  '.ppppppppp.',
  '..pphhhpp..',
  'pppphhhpppp',
  'pppphhhpppp',
  '..ppppppp..',
  '.pppp.pppp.',
  '.ppp.g.ppp.',
  '.....g.....',
  '.....g..gg.',
  '.gg..g.ggg.',
  '.ggg.gggg..',
  '..gggg.....',
  '.....g.....',
  '.....g.....',
];

/** A picture from text, with a colour for each letter. It stands on the middle of its bottom edge. */
function fromText(rows: string[], colors: Record<string, number>): Container {
  const layers = Object.entries(colors).map(([letter, color]) => {
    const mask = Bitmap.fromPicture(rows.map((row) => row.replace(/./g, (each) => (each === letter ? '#' : '.'))));
    return new BitmapSprite(mask, { color });
  });
  return new Container({ children: layers, pivot: { x: rows[0].length >> 1, y: rows.length } });
}

export const createSeed = (): Container => fromText(SEED, { s: 0xffd98a, h: 0xffffff, g: 0x6fdc6a });
export const createFlower = (petals: number): Container => fromText(FLOWER, { p: petals, h: 0xfff3b0, g: 0x6fdc6a });

function sceneryColorAt(x: number, y: number): number {
  const hill = HILLS.findLast(([, heightAt]) => y >= heightAt(x));
  if (hill) return hill[0];
  if (Math.hypot(x - POND.x - 84, y - 68) < 17) return 0xfff0c2;
  // Every other pixel changes band a little early, which blends them.
  const band = Math.floor((y + 3 * ((x + y) % 2)) / SKY_BAND_PX);
  return SKY_COLORS[Math.min(band, SKY_COLORS.length - 1)];
}

export function createScenery(): Container {
  const picture = new ImageData(WIDTH, HEIGHT);
  const pixels = new DataView(picture.data.buffer);
  for (let i = 0; i < WIDTH * HEIGHT; i++) {
    pixels.setUint32(4 * i, sceneryColorAt(i % WIDTH, Math.floor(i / WIDTH)) * 256 + 255);
  }
  const everywhere = new Bitmap(WIDTH, HEIGHT);
  everywhere.fillRect(0, 0, WIDTH, HEIGHT);
  return new BitmapSprite(everywhere, { picture });
}

/** They reach far above the world, for a tall screen. */
export function createStars(): Container {
  const [stars, random] = [new Bitmap(WIDTH, 400), new Random(1)];
  for (let i = 0; i < 400; i++) stars.fillRect(random.below(WIDTH), random.below(stars.height), 1, 1);
  const sprite = new BitmapSprite(stars, { color: 0xb9b4f0 });
  sprite.y = 3 * SKY_BAND_PX - stars.height;
  return sprite;
}

export function createCloud(): Container {
  const shape = new Bitmap(72, 30);
  shape.fillLine(7, 22, 64, 22, 6);
  shape.fillCircle(24, 16, 10);
  shape.fillCircle(43, 14, 13);
  const [shadow, light] = [0xe9a9b8, 0xfff1ec].map((color) => new BitmapSprite(shape, { color }));
  shadow.y = 3;
  return new Container({ children: [shadow, light], x: POND.x - 36, y: CLOUD_Y - 30 });
}
