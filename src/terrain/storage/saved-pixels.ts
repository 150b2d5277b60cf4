// A terrain's pixels in a save: a heading with its size and materials, and then its rows. The walls are left out, so
// that no save can break them.
import type { MatterGrid } from './grid.ts';

export function savedPixels(grid: MatterGrid) {
  const { width, height, materials, pixels, stride } = grid;
  const text = JSON.stringify([width, height, materials.map(({ name, flow }) => [name, flow])]);
  const heading = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
  const size = heading.length + width * height;

  function write(): Uint8Array {
    const bytes = new Uint8Array(size);
    bytes.set(heading);
    for (let y = 0; y < height; y++) {
      bytes.set(pixels.subarray(y * stride, y * stride + width), heading.length + y * width);
    }
    return bytes;
  }

  function read(bytes: Uint8Array): void {
    if (heading.some((byte, i) => byte !== bytes[i])) {
      throw new RangeError('The saved terrain has another size or other materials than the terrain of this game.');
    }
    if (bytes.length !== size) throw new RangeError('The saved terrain is damaged.');
    for (let y = 0, at = heading.length; y < height; y++, at += width) {
      pixels.set(bytes.subarray(at, at + width), y * stride);
    }
    grid.changes.stampAll();
    grid.reshaped.fill(1);
  }

  return { width, height, bytes: size, write, read };
}
