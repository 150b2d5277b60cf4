// Draws the barrels, planks, ropes and pins, and the rope that each seat is about to tie.
import { Bitmap, jointPath, type RgbaImage, select } from 'bulwark-engine';
import { RopeSprite, SpriteBatch, SpriteList } from 'bulwark-engine/render';
import { maskSheet, Sheet } from 'bulwark-engine/sheets';
import { Container } from 'pixi.js';
import { FIRST_FRAME, MASKS, type Props } from '../prop-kinds.ts';
import { handOf } from '../use-tool.ts';
import type { SandboxWorld } from '../world.ts';

const ROPE = 0xe8d4a0;
const DOT_SPACING_PX = 5;
const [DOT, KNOT] = [0, 1];

/** A barrel is seen from its end: boards in an iron hoop, and a bung that shows it roll. */
function barrelColor({ width }: Bitmap, x: number, y: number): number {
  const radius = width >> 1;
  if (Math.hypot(x - radius, y - radius) > radius - 1.3) return 0x8d95a8;
  if (Math.hypot(x - radius, y - radius / 1.6) < radius / 5) return 0x3a2416;
  return (x - radius + 2) % 4 === 0 ? 0x8f4a26 : 0xc2703a;
}

function plankColor({ width, height }: Bitmap, x: number, y: number): number {
  if (y === height >> 1 && (x === 3 || x === width - 4)) return 0x4a3a30;
  if (y === height - 1 || x === 0 || x === width - 1) return 0xa37a44;
  return (x + 11 * y) % 23 < 7 && y % 2 === 1 ? 0xc99c5c : 0xe2ba7a;
}

function paintSheet(): Sheet {
  const width = Math.max(...MASKS.map((mask) => mask.width));
  const rowPx = Math.max(...MASKS.map((mask) => mask.height)) + 1;
  const image: RgbaImage = {
    width,
    height: rowPx * MASKS.length,
    data: new Uint8Array(4 * width * rowPx * MASKS.length),
  };
  const cuts = MASKS.map((mask, frame) => {
    for (let i = 0; i < mask.width * mask.height; i++) {
      const [x, y] = [i % mask.width, Math.floor(i / mask.width)];
      const color = (frame < FIRST_FRAME.plank ? barrelColor : plankColor)(mask, x, y);
      if (mask.get(x, y)) image.data.set([color >> 16, color >> 8, color, 255], 4 * ((frame * rowPx + y) * width + x));
    }
    return { x: 0, y: frame * rowPx, width: mask.width, height: mask.height };
  });
  return new Sheet(image, cuts, { name: 'props' });
}

export function createPropSprites(world: SandboxWorld, { Joint, knots }: Props): { root: Container; draw(): void } {
  const marks = new SpriteList(maskSheet([0, 1].map((radius) => ({ mask: Bitmap.circle(radius), color: ROPE }))), 4096);
  const bodies = SpriteBatch.of(world, [world.Sprite], { sheet: paintSheet() });
  return {
    root: new Container({ children: [new RopeSprite(world, { color: ROPE }), bodies, marks] }),
    draw() {
      marks.clear();
      for (const joint of select(world, [Joint])) {
        const path = jointPath(world, joint);
        for (const [x, y] of [path[0], path[path.length - 1]]) marks.add(KNOT, x - 1, y - 1);
      }
      knots.forEach(({ x, y, isHeld }, seat) => {
        if (!isHeld) return;
        const hand = handOf(world, seat);
        const dots = Math.ceil(Math.hypot(hand.x - x, hand.y - y) / DOT_SPACING_PX);
        marks.add(KNOT, x - 1, y - 1);
        for (let dot = 1; dot < dots; dot++)
          marks.add(DOT, x + ((hand.x - x) * dot) / dots, y + ((hand.y - y) * dot) / dots);
      });
    },
  };
}
