// The four shields and the ground. Their entities and bitmaps last the whole game: they are rewritten in place.
import type { Bitmap, World } from 'bulwark-engine';
import { CELL_HEIGHT_PX, CELL_WIDTH_PX, FIELD_WIDTH_PX, SHIELD_XS, SHIELD_Y } from './field.ts';
import { WHOLE_SHIELD } from './masks.ts';
import type { InvadersWorld } from './world.ts';

const BYTES_EACH = WHOLE_SHIELD.pixels.length;

export function bitmapOf(world: World, shield: number): Bitmap {
  return world.bitmaps[world.Shield.bitmap[shield]];
}

export function renewDefences(world: InvadersWorld): void {
  for (const shield of world.shields) bitmapOf(world, shield).load(WHOLE_SHIELD.pixels);
  renewGround(world);
}

export function renewGround(world: InvadersWorld): void {
  bitmapOf(world, world.ground).fillRect(0, 0, FIELD_WIDTH_PX, 1);
}

export function blankDefences(world: InvadersWorld): void {
  for (const bitmap of world.bitmaps) bitmap.eraseRect(0, 0, bitmap.width, bitmap.height);
}

export function saveShields(world: InvadersWorld, into: Uint8Array): void {
  for (const [i, shield] of world.shields.entries()) into.set(bitmapOf(world, shield).pixels, i * BYTES_EACH);
}

export function loadShields(world: InvadersWorld, from: Uint8Array): void {
  for (const [i, shield] of world.shields.entries()) {
    bitmapOf(world, shield).load(from.subarray(i * BYTES_EACH, (i + 1) * BYTES_EACH));
  }
}

/** An alien wipes its whole cell and the one above, whatever its artwork. */
export function wipeCell(world: InvadersWorld, x: number, y: number): void {
  if (y + CELL_HEIGHT_PX <= SHIELD_Y) return;
  for (let i = 0; i < SHIELD_XS.length; i++) {
    const bitmap = bitmapOf(world, world.shields[i]);
    bitmap.eraseRect(x - SHIELD_XS[i], y - CELL_HEIGHT_PX - SHIELD_Y, CELL_WIDTH_PX, 2 * CELL_HEIGHT_PX);
  }
}
