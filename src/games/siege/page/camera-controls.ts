// Zooming without a wheel, and keeping the hand in view, or the ring at which its tool is to be used.
import { addStick, type Input } from 'bulwark-engine/runtime';
import { FIELD } from '../tuning.ts';
import { frameOf, showBase } from './framing.ts';
import { aimedRing, type Hand, isCursor, type Ring } from './hand.ts';
import type { SiegePlayer } from './orders.ts';

const ZOOM_PER_PRESS = 1.25;
const ZOOM_PER_TICK = 0.02;
const WHOLE_FIELD_SLACK = 1.02;
/** The view moves once the hand is within this share of its edge, and makes up a share of that in each tick. */
const FOLLOW = { edgeShare: 0.12, perTick: 0.15 };
/** The view stays on a ring this long after its tool was used, to show what came of it, and then takes a while to go back. */
const GLANCE = { edgeShare: 0.35, stayTicks: 80, returnTicks: 30 };

export function toggleWholeField(player: SiegePlayer): void {
  const { camera } = player.stage;
  if (!camera) return;
  if (camera.zoom * FIELD.width > camera.width * WHOLE_FIELD_SLACK) {
    camera.zoom = camera.width / FIELD.width;
    camera.jumpTo(FIELD.coreX, FIELD.height / 2);
  } else showBase(camera, frameOf(player.stage));
  player.refresh();
}

/** Returns the function to call before each tick. */
export function addCameraControls(input: Input, player: SiegePlayer, hand: Hand): () => void {
  const { stage } = player;
  const stick = addStick(input, { pad: 'right' });
  const zoomBy = (factor: number): void => {
    stage.camera?.zoomAbout(stage.camera.zoom * factor, stage.width / 2, stage.height * 0.7);
    player.redraw();
  };
  input.button({ keys: ['Equal', 'NumpadAdd'], repeats: true, onPress: () => zoomBy(ZOOM_PER_PRESS) });
  input.button({ keys: ['Minus', 'NumpadSubtract'], repeats: true, onPress: () => zoomBy(1 / ZOOM_PER_PRESS) });
  input.button({ letters: ['v'], pad: ['select'], onPress: () => toggleWholeField(player) });
  let glance: { ring: Ring; home: { x: number; y: number }; ticks: number; isCancelled: boolean } | undefined;
  return () => {
    const { camera } = stage;
    if (stick.y !== 0) zoomBy(1 - ZOOM_PER_TICK * stick.y);
    if (!camera) return;
    const ring = aimedRing(hand);
    if (ring) glance = { home: { x: camera.x, y: camera.y }, isCancelled: false, ...glance, ring, ticks: 0 };
    else if (glance && (++glance.ticks > GLANCE.stayTicks + GLANCE.returnTicks || hand.tile)) glance = undefined;
    // Whoever moves the view by hand keeps it.
    if (glance && camera.dragging) glance.isCancelled = true;
    const overshoot = (at: number, size: number, share = FOLLOW.edgeShare): number =>
      FOLLOW.perTick * (Math.max(share * size, Math.min(at, (1 - share) * size)) - at);
    if (glance && !glance.isCancelled && !(ring && isCursor(hand) && hand.x !== ring.x)) {
      const { x, y } = camera.toScreen(glance.ring.x, glance.ring.y);
      const [{ home }, rate] = [glance, FOLLOW.perTick * camera.zoom];
      if (glance.ticks > GLANCE.stayTicks) camera.panBy(rate * (camera.x - home.x), rate * (camera.y - home.y));
      else camera.panBy(overshoot(x, camera.width, GLANCE.edgeShare), overshoot(y, camera.height, GLANCE.edgeShare));
    } else if (hand.tile || isCursor(hand)) {
      const { x, y } = camera.toScreen(hand.x, hand.y);
      camera.panBy(overshoot(x, camera.width), hand.tile ? 0 : overshoot(y, camera.height));
    }
  };
}
