// A terrain's pixels in a save: a heading with its size and materials, and then its rows. The walls are left out, so
// that no save can break them.
import type { MatterGrid } from './grid.ts';

export class SavedPixels {
  readonly width: number;
  readonly height: number;
  readonly bytes: number;
  private readonly grid: MatterGrid;
  private readonly heading: Uint8Array;

  constructor(grid: MatterGrid) {
    const { width, height, materials } = grid;
    const heading = JSON.stringify([width, height, materials.map(({ name, flow }) => [name, flow])]);
    this.width = width;
    this.height = height;
    this.grid = grid;
    this.heading = Uint8Array.from(heading, (letter) => letter.charCodeAt(0));
    this.bytes = this.heading.length + width * height;
  }

  write(): Uint8Array {
    const { width, height, heading, grid } = this;
    const bytes = new Uint8Array(this.bytes);
    bytes.set(heading);
    for (let y = 0; y < height; y++) {
      bytes.set(grid.pixels.subarray(y * grid.stride, y * grid.stride + width), heading.length + y * width);
    }
    return bytes;
  }

  read(bytes: Uint8Array): void {
    const { width, height, heading, grid } = this;
    if (heading.some((byte, i) => byte !== bytes[i])) {
      throw new RangeError('The saved terrain has another size or other materials than the terrain of this game.');
    }
    if (bytes.length !== this.bytes) throw new RangeError('The saved terrain is damaged.');
    for (let y = 0, at = heading.length; y < height; y++, at += width) {
      grid.pixels.set(bytes.subarray(at, at + width), y * grid.stride);
    }
    grid.changes.stampAll();
    grid.reshaped.fill(1);
  }
}
