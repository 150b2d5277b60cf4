import { AnimationClip, type Sheet } from '../../sheets/sheet.ts';
import type { BatchState } from './columns.ts';

const TICK_MS = 1000 / 60;
/** No sheet has this frame, so it hides a sprite. */
const NO_FRAME = 0xffff;

/** An animation that stays on the frame of this index or name, or else the animation of this name. */
export function clipOf(sheet: Sheet, look: number | string): AnimationClip {
  const isFrame = typeof look === 'number' || sheet.frames.some(({ name }) => name === look);
  return isFrame ? new AnimationClip([sheet.indexOf(look)], 1, false) : sheet.animation(look);
}

/** Fills the `frame` column from each sprite's animation and the time. It remembers nothing, so a seek needs no care. */
export function animate({ columns, count }: BatchState, clips: readonly AnimationClip[], tick: number): void {
  const { animation, animationStart } = columns;
  const frame = columns.frame as Uint16Array;
  for (let i = 0; i < count; ) {
    const index = animation ? animation[i] : 0;
    const start = animationStart ? animationStart[i] : 0;
    // In whole milliseconds, which V8 passes without making garbage.
    const ms = Math.max(0, (tick - start) * TICK_MS + 1e-6) | 0;
    const shown = clips[index] ? clips[index].frameAt(ms) : NO_FRAME;
    // Bullets come in long stretches that are alike.
    do frame[i++] = shown;
    while (i < count && (!animation || animation[i] === index) && (!animationStart || animationStart[i] === start));
  }
}
