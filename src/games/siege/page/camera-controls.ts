// Zooming without a wheel, and keeping the hand in view.
import { addStick, type Input } from 'bulwark-engine/runtime';
import { frameOf, showBase, showsWholeField, showWholeField } from './framing.ts';
import type { Hand } from './hand.ts';
import type { SiegePlayer } from './orders.ts';

const ZOOM_PER_PRESS = 1.25;
const ZOOM_PER_TICK = 0.02;
/** The view moves once the hand is within this share of its edge, and makes up a share of that in each tick. */
const FOLLOW = { edgeShare: 0.12, perTick: 0.15 };

export function toggleWholeField(player: SiegePlayer): void {
  const { camera } = player.stage;
  if (!camera) return;
  if (showsWholeField(camera)) showBase(camera, frameOf(player.stage));
  else showWholeField(camera);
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
  return () => {
    const { camera } = stage;
    if (stick.y !== 0) zoomBy(1 - ZOOM_PER_TICK * stick.y);
    if (!camera || !(hand.tile || hand.device === 'keys' || hand.device === 'pad')) return;
    const overshoot = (at: number, size: number): number =>
      FOLLOW.perTick * (Math.max(FOLLOW.edgeShare * size, Math.min(at, (1 - FOLLOW.edgeShare) * size)) - at);
    const { x, y } = camera.toScreen(hand.x, hand.y);
    camera.panBy(overshoot(x, camera.width), hand.tile ? 0 : overshoot(y, camera.height));
  };
}
