import { CHUNK_PX } from '../../bitmap/changes.ts';
import { startKernels } from '../../bitmap/start-kernels.ts';
import { bankShiftOf, firstCodeWhere, isSolidMaterial, type KnownMaterial } from '../materials.ts';
import { scatter } from '../scatter.ts';
import { bytesOf, strideOf } from '../storage/grid.ts';
import { KERNELS_HEX } from './kernels.ts';
import {
  BANK_SHIFT,
  CHANCES,
  CLINGS,
  FIXED_FROM,
  type FlowKernels,
  LIFT_PX,
  LIQUID_FROM,
  LIST,
  NOISE,
  PIXELS,
  PUSHES,
  REACTANTS,
  SOLID_FROM,
  STAGE,
  TABLE_VECTORS,
} from './memory-map.ts';
import { plainKernels } from './plain-kernels.ts';

/** A terrain's memory, and whichever of the twins works on it. */
export class FlowMemory {
  readonly bytes: Uint8Array;
  readonly words: Int32Array;
  /** The part that is the terrain's. */
  readonly pixels: Uint8Array;
  /** See LIST, STAGE, REACTANTS and CLINGS. */
  readonly list: Int32Array;
  readonly stage: Int32Array;
  readonly reactants: Uint8Array;
  readonly clings: Uint8Array;
  /** What `findBorders` has written, for each chunk. */
  readonly borders: Int32Array;
  /** For each code: it swaps with any code below this. */
  readonly pushes: Uint8Array = new Uint8Array(256);
  readonly kernels: FlowKernels;
  readonly usesSimd: boolean;

  constructor(width: number, height: number, materials: readonly KnownMaterial[], wantsSimd: boolean) {
    const pixelsEnd = PIXELS + bytesOf(width, height);
    // `liftRows` looks that far under the last row.
    const bordersFrom = pixelsEnd + LIFT_PX * strideOf(width);
    const size = bordersFrom + 8 * CHUNK_PX * Math.ceil(width / CHUNK_PX) * Math.ceil(height / CHUNK_PX);
    const simd = wantsSimd ? startKernels<FlowKernels>(KERNELS_HEX, size) : undefined;
    const buffer = simd?.buffer ?? new ArrayBuffer(size);
    const bytes = new Uint8Array(buffer);
    this.bytes = bytes;
    this.words = new Int32Array(buffer);
    this.pixels = bytes.subarray(PIXELS, pixelsEnd);
    this.list = this.words.subarray(LIST >> 2, STAGE >> 2);
    this.stage = this.words.subarray(STAGE >> 2, PIXELS >> 2);
    this.reactants = bytes.subarray(REACTANTS, LIST);
    this.clings = bytes.subarray(CLINGS, CLINGS + 64);
    this.borders = this.words.subarray(bordersFrom >> 2, size >> 2);
    for (let at = NOISE; at < CHANCES; at++) bytes[at] = scatter(at, 0) & 1 ? 255 : 0;
    for (let at = CHANCES; at < REACTANTS; at++) bytes[at] = scatter(at, 0);
    const shift = bankShiftOf(materials);
    bytes[BANK_SHIFT] = shift;
    bytes[TABLE_VECTORS] = 16 >> shift;
    bytes[LIQUID_FROM] = firstCodeWhere(materials, ({ flow }) => flow !== 'gas');
    bytes[SOLID_FROM] = firstCodeWhere(materials, isSolidMaterial);
    bytes[FIXED_FROM] = firstCodeWhere(materials, ({ flow }) => !flow);
    materials.forEach(({ flow, density }, index) => {
      // A liquid stops at its equal, or the two would swap for ever. A powder sinks in its equal.
      const bears = (other: KnownMaterial): boolean =>
        isSolidMaterial(other) ||
        (other.flow === 'liquid' && (other.density > density || (other.density === density && flow === 'liquid')));
      if (flow && flow !== 'gas') bytes[PUSHES + index + 1] = firstCodeWhere(materials, bears);
    });
    for (let code = 0; code < 256; code++) this.pushes[code] = bytes[PUSHES + (code >> shift)];
    this.kernels = simd?.kernels ?? plainKernels(buffer);
    this.usesSimd = simd !== undefined;
  }
}
