// The mouse and the finger: a tap acts, a drag from a tile carries it, and any other drag is the camera's.
import { addPointer, type Input } from 'bulwark-engine/runtime';
import { TILES } from '../tuning.ts';
import type { Orders, SiegePlayer } from './orders.ts';

/** A press that moves less than this is a tap. */
const DRAG_FROM_CSS_PX = 8;
/** A finger takes a tile within a target of this size, however small the tile is shown. */
const TOUCH_TARGET_CSS_PX = 48;
const MOUSE_SLACK_PX = 3;
/** A carried tile rides this far above a finger, which would hide it. */
const ABOVE_FINGER_CSS_PX = 44;

interface Press {
  down: PointerEvent;
  /** The tile that it began on, or 0. */
  tile: number;
  hasLifted: boolean;
  /** Whether it began as the aiming of a tool. */
  aims: boolean;
  screenX: number;
  screenY: number;
}

/** Returns the function to call before each tick. */
export function addPointerControls(input: Input, player: SiegePlayer, orders: Orders): () => void {
  const { hand } = orders;
  const { stage } = player;
  const mouse = addPointer(input);
  let press: Press | undefined;
  let { screenX: lastX, screenY: lastY } = mouse;
  const worldPxPerCssPx = (): number => devicePixelRatio / stage.scale / (stage.camera?.zoom ?? 1);
  const pointAt = ({ screenX, screenY }: { screenX: number; screenY: number }): void => {
    Object.assign(hand, stage.camera?.toWorld(screenX, screenY));
    if (hand.tile && hand.device === 'touch') hand.y -= ABOVE_FINGER_CSS_PX * worldPxPerCssPx();
  };

  input.onPointer(({ phase, x, y, screenX, screenY, event }) => {
    if (phase === 'down') {
      // A second finger makes a pinch, unless the first is carrying a tile.
      if (press && hand.tile) event.preventDefault();
      else press = press || !orders.isLive ? undefined : begin(event, x, y, screenX, screenY);
      return;
    }
    if (event.pointerId !== press?.down.pointerId) return;
    Object.assign(press, { screenX, screenY });
    const travelPx = Math.hypot(event.clientX - press.down.clientX, event.clientY - press.down.clientY);
    if (press.tile && !press.hasLifted && travelPx >= DRAG_FROM_CSS_PX) {
      orders.lift(press.tile);
      press.hasLifted = true;
    }
    if (phase !== 'cancel') pointAt(press);
    if (phase === 'move') return;
    // A press whose tile or tool has gone, as after a pause, must not end as a drop.
    const isVoid = press.hasLifted || (press.aims && !hand.tool);
    if (hand.tile || (phase === 'up' && !isVoid)) orders.act();
    hand.isShown = hand.device === 'mouse';
    press = undefined;
  });

  const begin = (down: PointerEvent, x: number, y: number, screenX: number, screenY: number): Press => {
    hand.device = down.pointerType === 'mouse' ? 'mouse' : 'touch';
    const touchSlackPx = (TOUCH_TARGET_CSS_PX * worldPxPerCssPx() - TILES.sidePx) / 2;
    const slackPx = Math.max(hand.device === 'touch' ? touchSlackPx : 0, MOUSE_SLACK_PX);
    const tile = hand.tool || hand.tile ? 0 : orders.tileAt(x, y, slackPx);
    // A tool is aimed by dragging, too.
    if (tile || hand.tool) down.preventDefault();
    Object.assign(hand, { x, y, isShown: true });
    return { down, tile, hasLifted: false, aims: hand.tool !== undefined, screenX, screenY };
  };

  return () => {
    const moved = mouse.screenX !== lastX || mouse.screenY !== lastY;
    ({ screenX: lastX, screenY: lastY } = mouse);
    if (mouse.right.held) orders.choose(undefined);
    if (press) return pointAt(press);
    if (moved && mouse.inside && hand.device !== 'touch') hand.device = 'mouse';
    if (hand.device !== 'mouse') return;
    hand.isShown = mouse.inside;
    if (mouse.inside) pointAt(mouse);
  };
}
