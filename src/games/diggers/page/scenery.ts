// What lies behind a cave: the far distance, and a back wall that opens on it. Both are drawn from the cave's seed.
import { noise, Random } from 'bulwark-engine';
import type { Camera } from 'bulwark-engine/render';
import { CanvasSource, Color, Sprite, Texture } from 'pixi.js';
import { PALETTES } from '../../../../assets/diggers/palettes.ts';
import { between, type Cave, cellAt } from '../cave/cave.ts';
import { blend, Lighting, rampOf, speckle, toWord } from '../cave/colors.ts';
import { DRAWN, drawRock } from '../cave/rocks.ts';
import { FIELD } from '../tuning.ts';
import { canvasOf } from './sheet.ts';

type Context = CanvasRenderingContext2D;

const { width: WIDTH, height: HEIGHT } = FIELD;
/** The share of the camera's motion that the distance follows. */
const DISTANCE_SHARE = 0.45;
/** The wall reaches this far into a room, on average. */
const WALL_PX = 26;

const css = (color: number, alpha = 1): string => new Color(color).setAlpha(alpha).toRgbaString();

export class Scenery {
  private readonly sprites = [new Sprite(), new Sprite()];
  private readonly textures: Texture[] = [];
  private shown: Cave | undefined;

  /** Make it before anything else is put in the camera's world. */
  constructor(camera: Camera) {
    camera.layer(DISTANCE_SHARE).addChild(this.sprites[0]);
    const beyond = [-HEIGHT, HEIGHT].map((y) => new Sprite({ texture: Texture.WHITE, tint: 0x08060e, y, ...FIELD }));
    camera.world.addChild(this.sprites[1], ...beyond);
  }

  show(cave: Cave): void {
    if (cave === this.shown) return;
    this.destroy();
    this.shown = cave;
    for (const [i, draw] of [drawDistance, drawWall].entries()) {
      const canvas = Object.assign(document.createElement('canvas'), FIELD);
      draw(canvas.getContext('2d', { alpha: i > 0 }) as Context, cave, new Random(cave.seed));
      this.textures[i] = new Texture({ source: new CanvasSource({ resource: canvas, scaleMode: 'nearest' }) });
      this.sprites[i].texture = this.textures[i];
    }
  }

  destroy(): void {
    for (const texture of this.textures.splice(0)) texture.destroy(true);
  }
}

/** Three ranks of columns and dripstones in a haze, each darker than the one behind it. */
function drawDistance(context: Context, { theme, seed }: Cave, random: Random): void {
  const { distance, shadow } = PALETTES[theme];
  const haze = context.createLinearGradient(0, 0, 0, 0.85 * HEIGHT);
  for (const [i, color] of distance.entries()) haze.addColorStop([0, 0.22, 0.58, 1][i], css(color));
  context.fillStyle = haze;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  for (let rank = 0; rank < 3; rank++) {
    const dark = blend(distance[1], shadow, 0.1 + 0.22 * rank);
    context.fillStyle = css(dark, 0.35 + 0.2 * rank);
    for (let x = 0; x < WIDTH; x++) {
      const spikes = (side: number): number => {
        const ridge = 1 - Math.abs(noise(x / (26 + 12 * rank), 9 * side + rank, seed));
        return 75 * ridge ** 5 * (1 + noise(x / 60, side, seed + rank)) + 6 * noise(x / 5, side, seed, 2);
      };
      const column = 190 * Math.max(noise(x / (46 + 20 * rank), 30 + rank, seed) - 0.45, 0) ** 1.5 * 3;
      context.fillRect(x, 0, 1, Math.round(135 - 45 * rank + spikes(1) + column));
      context.fillRect(x, Math.round(350 + 45 * rank - 0.7 * spikes(2) - column), 1, HEIGHT);
    }
    if (rank < 2) FAR_SIGHTS[theme](context, random, rank, dark);
  }
}

function glow(context: Context, x: number, y: number, radius: number, color: number, alpha: number): void {
  const light = context.createRadialGradient(x, y, 0, x, y, radius);
  for (const [stop, share] of [1, 0.35, 0.1, 0].entries()) light.addColorStop(stop / 3, css(color, alpha * share));
  context.fillStyle = light;
  context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

const FAR_SIGHTS: Record<Cave['theme'], (context: Context, random: Random, rank: number, dark: number) => void> = {
  /** A trestle railway, with its lamps. */
  mine(context, random, rank, dark) {
    const [deckY, spanPx] = [225 + 75 * rank, 30 + 16 * rank];
    context.strokeStyle = css(dark, 0.75);
    context.lineWidth = 1 + rank;
    context.beginPath();
    for (let x = 0.5; x < WIDTH; x += spanPx) {
      for (let y = deckY + 0.5; y < deckY + 130; y += spanPx) {
        context.rect(x, y, spanPx, spanPx);
        context.moveTo(x, y + spanPx * random.below(2));
        context.lineTo(x + spanPx, y + spanPx / 2);
      }
    }
    context.stroke();
    for (let x = random.below(90); x < WIDTH; x += 70 + random.below(110)) {
      context.fillStyle = css(dark);
      context.fillRect(x + 9, deckY - 7 - 3 * rank, 11 + 5 * rank, 6 + 3 * rank);
      context.fillRect(x, deckY - 14, 1, 14);
      glow(context, x, deckY - 15, 26, 0xffb050, 0.5);
      context.fillStyle = css(0xffe0a0);
      context.fillRect(x - 1, deckY - 16, 2, 2);
    }
  },
  /** Shafts of daylight, and glow-worms. */
  grotto(context, random) {
    for (let x = random.below(120); x < WIDTH; x += 90 + random.below(170)) {
      const [shaft, width] = [context.createLinearGradient(0, 40, 0, 420), 14 + random.below(34)];
      for (const [stop, alpha] of [0, 0.15, 0.07, 0].entries()) shaft.addColorStop(stop / 3, css(0x90f0ff, alpha));
      context.fillStyle = shaft;
      context.fill(new Path2D(`M${x} 0h${width / 2}l${130 + width} 420h${-1.8 * width}z`));
    }
    for (let i = 0; i < 170; i++) {
      context.fillStyle = css(0x90ffe0, between(random, 0.2, 0.8));
      context.fillRect(random.below(WIDTH), 30 + random.below(130) + random.below(130), 1, 1);
    }
  },
  /** Falls of lava. */
  volcano(context, random, rank) {
    for (let x = random.below(150); x < WIDTH; x += 130 + random.below(190)) {
      const [top, width] = [60 - 40 * rank, 2 + 2 * rank + random.below(3)];
      for (let y = top; y < 460; y += 40) glow(context, x, y, 60, 0xff5018, 0.13);
      for (let y = top; y < 460; y++) {
        context.fillStyle = css(blend(0xe84010, 0xffb040, 0.5 + 0.5 * noise(x, y / 9, rank)), 0.6);
        context.fillRect(Math.round(x + 3 * noise(x, y / 45, 1)), y, Math.round(width + y / 130), 1);
      }
    }
  },
};

function drawWall(context: Context, cave: Cave, random: Random): void {
  const { theme, seed, openness, lamps, rooms } = cave;
  if (rooms.length === 0) return;
  // It is flat and hazy, so that nobody takes it for ground.
  const [ramp, lighting] = [rampOf(PALETTES[theme].wall), new Lighting(lamps)];
  const picture = new Int32Array(WIDTH * HEIGHT);
  const beyond = (x: number, y: number): number =>
    openness[cellAt(x, y)] - WALL_PX * (1 + 1.3 * noise(x / 90, y / 70, seed + 5));
  for (let y = 0; y < HEIGHT; y += 4) {
    for (let x = 0; x < WIDTH; x += 4) {
      if (beyond(x, y) > -4 && openness[cellAt(x, y)] > 6) continue;
      for (let i = 0; i < 16; i++)
        picture[(y + (i >> 2)) * WIDTH + x + (i & 3)] = DRAWN | ramp(0.3 + 0.12 * speckle(x + i, y));
    }
  }
  for (let i = 0; i < 9000; i++) {
    const [x, y] = [random.below(WIDTH), random.below(HEIGHT)];
    const out = beyond(x, y);
    if (out < 0 && (out > -12 || i < 1500))
      drawRock(picture, random, x, y, between(random, 5, out > -12 ? 11 : 19), ramp);
  }
  for (let y = 0, at = 0; y < HEIGHT; y++)
    for (let x = 0; x < WIDTH; x++, at++) picture[at] &&= toWord(lighting.lit(picture[at], x, y, 1, 0.8));
  context.putImageData(new ImageData(new Uint8ClampedArray(picture.buffer), WIDTH), 0, 0);
  hangThings(context, cave, random);
}

/** Roots from the roofs, and lanterns on their chains. */
function hangThings(context: Context, { theme, openness, lamps, seed }: Cave, random: Random): void {
  const roofAbove = (x: number, y: number): number => (y > 0 && openness[cellAt(x, y)] > 0 ? roofAbove(x, y - 4) : y);
  const { skin, wall } = PALETTES[theme];
  for (let i = 0; i < (theme === 'volcano' ? 0 : 330); i++) {
    const [x, from] = [random.below(WIDTH), random.below(HEIGHT)];
    const [top, length] = [roofAbove(x, from), between(random, 14, 52)];
    context.fillStyle = css(blend(skin[random.below(2)], wall[1], 0.35));
    for (let down = 0; top < from && down < length; down++) {
      const atX = Math.round(x + 3 * noise(x, down / 12, seed));
      context.fillRect(atX - (down % 8 === 0 ? 2 : 0), top + down, down % 4 === 0 ? 3 : 1, 1);
    }
  }
  const lantern = canvasOf('lantern');
  for (const { x, y, color, reachPx, hangs } of lamps) {
    glow(context, x, y, 0.7 * reachPx, color, 0.3);
    if (!hangs) continue;
    context.fillStyle = css(0x585468);
    for (let link = roofAbove(x, y); link < y - 4; link += 3) context.fillRect(x, link, 1, 2);
    glow(context, x, y, 20, 0xffe0a0, 0.8);
    context.drawImage(lantern, x - 3, y - 4);
  }
}
