// The mouse and the finger: a tap acts, a drag from a tile carries it, and any other drag or a pinch is the camera's.
import { addPointer, type Input } from 'bulwark-engine/runtime';
import { middleX } from '../tiles.ts';
import { TILES } from '../tuning.ts';
import { aimedRing } from './hand.ts';
import type { Orders, SiegePlayer } from './orders.ts';

/** A press that moves less than this is a tap. */
const DRAG_FROM_CSS_PX = 8;
/** A finger takes a tile within a target of this size, however small the tile is shown. */
const TOUCH_TARGET_CSS_PX = 48;
const MOUSE_SLACK_PX = 3;
/** A carried tile rides this far above a finger, which would hide it. */
const ABOVE_FINGER_CSS_PX = 44;
/** A press this soon after another, and this near to it, is the second half of a double click. */
const DOUBLE = { withinMs: 500, withinCssPx: 24 };
/** A tool that is aimed this near to the middle of its ring is used there. */
const RING_SNAP_PX = 50;

interface Press {
  down: PointerEvent;
  /** The tile that it began on, or 0. */
  tile: number;
  /** Where that tile stood, once it has been lifted. */
  liftedFromX?: number;
  /** Whether it began with a tool in the hand. */
  aims: boolean;
  screenX: number;
  screenY: number;
}

/**
 * Play, Resume and their like vanish at a click, so the second half of a double click falls on the field. Returns the
 * test for such a press. `isInPlay` says whether a release was on the field of a running game.
 */
function watchDoubleClicks(
  { signal }: Input,
  isInPlay: (up: PointerEvent) => boolean,
): (down: PointerEvent) => boolean {
  let elsewhere: PointerEvent | undefined;
  const note = (up: PointerEvent): void => {
    elsewhere = isInPlay(up) ? undefined : up;
  };
  window.addEventListener('pointerup', note, { signal, capture: true });
  return ({ timeStamp, clientX, clientY }) =>
    elsewhere !== undefined &&
    timeStamp - elsewhere.timeStamp < DOUBLE.withinMs &&
    Math.hypot(clientX - elsewhere.clientX, clientY - elsewhere.clientY) < DOUBLE.withinCssPx;
}

/** Returns the function to call before each tick. */
export function addPointerControls(input: Input, player: SiegePlayer, orders: Orders): () => void {
  const { hand } = orders;
  const { stage } = player;
  const mouse = addPointer(input);
  let press: Press | undefined;
  const worldPxPerCssPx = (): number => devicePixelRatio / stage.scale / (stage.camera?.zoom ?? 1);
  const pointAt = ({ screenX, screenY }: { screenX: number; screenY: number }): void => {
    Object.assign(hand, stage.camera?.toWorld(screenX, screenY));
    const ring = aimedRing(hand);
    if (ring && Math.hypot(ring.x - hand.x, ring.y - hand.y) < RING_SNAP_PX) [hand.x, hand.y] = [ring.x, ring.y];
    if (hand.tile && hand.device === 'touch') hand.y -= ABOVE_FINGER_CSS_PX * worldPxPerCssPx();
  };

  const isSecondClick = watchDoubleClicks(input, ({ target }) => orders.isLive && target === stage.canvas);
  /** A pinch leaves everything as it was. */
  const giveUp = (): void => {
    if (press?.liftedFromX !== undefined && hand.tile) {
      hand.x = press.liftedFromX;
      orders.act();
    }
    hand.isShown = hand.device === 'mouse';
    press = undefined;
  };

  input.onPointer(({ phase, x, y, screenX, screenY, event }) => {
    if (phase === 'down') {
      if (press) giveUp();
      else if (orders.isLive && !isSecondClick(event)) press = begin(event, x, y, screenX, screenY);
      return;
    }
    if (event.pointerId !== press?.down.pointerId) return;
    if (phase === 'cancel') return giveUp();
    Object.assign(press, { screenX, screenY });
    const travelPx = Math.hypot(event.clientX - press.down.clientX, event.clientY - press.down.clientY);
    if (press.tile && press.liftedFromX === undefined && travelPx >= DRAG_FROM_CSS_PX) {
      press.liftedFromX = middleX(player.game.world, press.tile);
      orders.lift(press.tile);
    }
    pointAt(press);
    if (phase === 'move') return;
    // A press whose tile or tool has gone, as after a pause, must not end as a drop.
    const isVoid = press.liftedFromX !== undefined || (press.aims && !hand.tool);
    if (hand.tile || !isVoid) orders.act();
    hand.isShown = hand.device === 'mouse';
    press = undefined;
  });

  const begin = (down: PointerEvent, x: number, y: number, screenX: number, screenY: number): Press => {
    const touchSlackPx = (TOUCH_TARGET_CSS_PX * worldPxPerCssPx() - TILES.sidePx) / 2;
    const slackPx = Math.max(hand.device === 'touch' ? touchSlackPx : 0, MOUSE_SLACK_PX);
    const tile = hand.tool || hand.tile ? 0 : orders.tileAt(x, y, slackPx);
    if (tile) down.preventDefault();
    Object.assign(hand, { x, y, isShown: true });
    return { down, tile, aims: hand.tool !== undefined, screenX, screenY };
  };

  return () => {
    if (mouse.right.held) orders.choose(undefined);
    if (press) return pointAt(press);
    if (hand.device !== 'mouse') return;
    hand.isShown = mouse.inside;
    if (mouse.inside) pointAt(mouse);
  };
}
