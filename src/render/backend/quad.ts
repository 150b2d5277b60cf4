// A rectangle whose shader gets each pixel's place in it as `vTexel`.
import { Geometry } from 'pixi.js';

export const QUAD_INDEXES = 6;

export const QUAD_VERTEX = `
in vec2 aPosition;
void main() {
  vTexel = aPosition;
  place(aPosition);
}`;

export function quad(width: number, height: number): Geometry {
  return new Geometry({
    attributes: { aPosition: [0, 0, width, 0, 0, height, width, height] },
    indexBuffer: [0, 1, 2, 2, 1, 3],
  });
}
