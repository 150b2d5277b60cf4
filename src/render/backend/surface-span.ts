/** A surface is sized in these steps, so that a zoom does not make a new one in every frame. */
const STEP_PX = 64;
/** Less than this over the edge of a pixel is a rounding error. */
const EPSILON_PX = 1e-3;

/** Along one axis, the whole pixels that a surface covers. */
export class SurfaceSpan {
  start = 0;
  size = 0;

  /**
   * Covers what lies both in the view and in the box, and returns whether it had to change for that. When it does, it
   * takes `slackPx` more than it needs, so that it can stay put while the view moves a little.
   */
  cover(viewStart: number, viewSize: number, boxStart: number, boxEnd: number, slackPx: number): boolean {
    const from = Math.floor(viewStart + EPSILON_PX);
    const to = Math.max(from + 1, Math.ceil(viewStart + viewSize - EPSILON_PX));
    const boxSize = Math.max(1, boxEnd - boxStart);
    const ideal = Math.min(Math.ceil((to - from + slackPx) / STEP_PX) * STEP_PX, boxSize);
    const largest = Math.min(ideal + STEP_PX, boxSize);
    const sizeServes = this.size >= Math.min(to - from, boxSize) && this.size <= largest;
    const end = this.start + this.size;
    const covers = this.start <= Math.max(from, boxStart) && end >= Math.min(to, boxEnd);
    if (sizeServes && covers && this.start >= boxStart && end <= boxEnd) return false;
    if (!sizeServes || slackPx > 0) this.size = ideal;
    this.start = Math.max(boxStart, Math.min(from - ((this.size - (to - from)) >> 1), boxEnd - this.size));
    return true;
  }
}
