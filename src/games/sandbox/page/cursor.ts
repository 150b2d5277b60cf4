import { Bitmap } from 'bulwark-engine';
import { BitmapSprite, PixelText } from 'bulwark-engine/render';
import type { Display } from 'bulwark-engine/runtime';
import { Container } from 'pixi.js';
import { handOf, reachOf } from '../use-tool.ts';
import type { SandboxWorld } from '../world.ts';

/** Larger than the largest reach, at a `brushScale` of 1. */
const RING_PX = 48;
const SEAT_COLORS = [0xffd23f, 0x6cc7ff, 0xff7b7b, 0x7be07b, 0xd19bff, 0xffa552, 0x5ee6d6, 0xff9bd2];
const LONGEST_TAG = 16;

/** The ring of a seat's tool. One's own is white, and a friend's has their colour and their name. */
export function createCursor(
  world: SandboxWorld,
  display: Display,
  seat: number,
): { root: Container; draw(zoom: number): void } {
  const { brushScale } = world;
  const ring = new Bitmap(2 * RING_PX + 1, 2 * RING_PX + 1);
  const sprite = Object.assign(new BitmapSprite(ring), { scale: brushScale, pivot: RING_PX + 0.5 });
  const root: Container = new Container({ children: [sprite] });
  let tag: PixelText | undefined;
  let ringRadius = 0;
  return {
    root,
    draw(zoom) {
      const hand = handOf(world, seat);
      root.position.set(hand.x, hand.y);
      root.visible = hand.x + hand.y > 0;
      if (!root.visible) return;
      const radius = Math.round(reachOf(world, hand) / brushScale);
      if (radius !== ringRadius) {
        ring.eraseCircle(RING_PX, RING_PX, RING_PX);
        ring.fillCircle(RING_PX, RING_PX, radius + 1);
        ring.eraseCircle(RING_PX, RING_PX, radius);
        ringRadius = radius;
      }
      const isOwn = seat === display.seat;
      Object.assign(sprite, { alpha: isOwn ? 0.6 : 1, tint: isOwn ? 0xffffff : SEAT_COLORS[seat] });
      if (isOwn) return;
      tag ??= root.addChild(new PixelText('', { color: SEAT_COLORS[seat], outline: 0x10142a, align: 'center' }));
      tag.text = [...(display.names[seat]?.trim() || `Player ${seat + 1}`)]
        .slice(0, LONGEST_TAG)
        .join('')
        .replace(/\s/g, ' ');
      // As large on the screen in every scene, and under the ring where there is no room above it.
      tag.scale.set(Math.max(1, 1.5 / display.scale) / zoom);
      const clearPx = radius * brushScale + 3 / zoom;
      tag.y = hand.y > clearPx + 20 / zoom ? -clearPx - 10 * tag.scale.y : clearPx;
    },
  };
}
