import { startKernels } from '../../bitmap/start-kernels.ts';
import { bankShiftOf, firstCodeWhere, isSolidMaterial, type KnownMaterial } from '../materials.ts';
import { scatter } from '../scatter.ts';
import { KERNELS_HEX } from './kernels.ts';
import { BANK_SHIFT, type FlowKernels, LIST, NOISE, PIXELS, PUSHES, STAGE } from './memory-map.ts';
import { plainKernels } from './plain-kernels.ts';

/** A terrain's memory, and whichever of the twins works on it. */
export class FlowMemory {
  readonly bytes: Uint8Array;
  readonly words: Int32Array;
  /** The part that is the terrain's. */
  readonly pixels: Uint8Array;
  /** See STAGE. */
  readonly stage: Int32Array;
  readonly kernels: FlowKernels;
  readonly usesSimd: boolean;

  constructor(pixelBytes: number, materials: readonly KnownMaterial[], wantsSimd: boolean) {
    const size = PIXELS + pixelBytes;
    const canFlow = materials.some(({ flow }) => flow);
    const simd = wantsSimd && canFlow ? startKernels<FlowKernels>(KERNELS_HEX, size) : undefined;
    const buffer = simd?.buffer ?? new ArrayBuffer(size);
    this.bytes = new Uint8Array(buffer);
    this.words = new Int32Array(buffer);
    this.pixels = this.bytes.subarray(PIXELS, size);
    this.stage = this.words.subarray(STAGE >> 2, PIXELS >> 2);
    this.kernels = simd?.kernels ?? plainKernels(buffer);
    this.usesSimd = simd !== undefined;
    for (let at = NOISE; at < LIST; at++) this.bytes[at] = scatter(at, 0) & 1 ? 255 : 0;
    this.bytes[BANK_SHIFT] = bankShiftOf(materials);
    materials.forEach(({ flow, density }, index) => {
      // A liquid stops at its equal, or the two would swap for ever. A powder sinks in its equal.
      const bears = (other: KnownMaterial): boolean =>
        isSolidMaterial(other) ||
        (other.flow === 'liquid' && (other.density > density || (other.density === density && flow === 'liquid')));
      if (flow && flow !== 'gas') this.bytes[PUSHES + index + 1] = firstCodeWhere(materials, bears);
    });
  }

  /** What has this code swaps with any lower code than the result. */
  pushOf(code: number): number {
    return this.bytes[PUSHES + (code >> this.bytes[BANK_SHIFT])];
  }
}
