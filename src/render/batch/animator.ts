import { AnimationClip, type Sheet } from '../../sheets/sheet.ts';
import type { SpriteColumns } from './columns.ts';

const TICK_MS = 1000 / 60;
/** No sheet has this frame, so it hides a sprite. */
const NO_FRAME = 0xffff;

/** An animation that stays on the frame of this index or name, or else the animation of this name. */
export function clipOf(sheet: Sheet, look: number | string): AnimationClip {
  const isFrame = typeof look === 'number' || sheet.frames.some(({ name }) => name === look);
  return isFrame ? new AnimationClip([sheet.indexOf(look)], 1, false) : sheet.animation(look);
}

/** Works out each sprite's frame from its animation and the time. It remembers nothing, so a seek needs no care. */
export class Animator {
  readonly frame: Uint16Array;
  private readonly clips: readonly AnimationClip[];
  private readonly columns: SpriteColumns;

  constructor(clips: readonly AnimationClip[], columns: SpriteColumns) {
    this.clips = clips;
    this.columns = columns;
    this.frame = new Uint16Array(columns.x.length);
  }

  update(count: number, tick: number): void {
    const { clips, frame } = this;
    const { animation, animationStart } = this.columns;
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
}
