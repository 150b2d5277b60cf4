/**
 * The pixel that a row moved from. Its position was rounded to 32 bits, so taking the speed away again can land just
 * short of the edge that it started on. A move from that edge is tried instead, and rounded in the same way.
 */
export function startPixel(position: number, speed: number): number {
  const edge = Math.floor(position - speed + 0.5);
  return (edge - +(Math.fround(edge + speed) > position)) | 0;
}
