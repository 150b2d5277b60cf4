// The colour of each code. Colours are given out as they are first used, so the palette is part of the state.
// The last code of a fixed material's own bank is set aside as its painted code: such a pixel's colour is in the picture.
import { bankShiftOf, CODES, isSolidMaterial, type KnownMaterial, WALL } from '../materials.ts';

/** The first codes of a material's bank. A powder has four grains, as shares in 256 of its colour's brightness. */
const GRAINS = [256, 240, 270, 226];
/** After the grains, or the one colour of a fixed material, come a light and a deep scorch, if the bank has room. */
export const SCORCHES: readonly number[] = [176, 104];
const PLAIN = [256];
const PAINTED_ALPHA = 254;

export class Palette {
  /** Red, green, blue and alpha for each code. Alpha is 0 for a code that is not in use, PAINTED_ALPHA or 255. */
  readonly rgba: Uint8Array = new Uint8Array(4 * CODES);
  /** For each bank, its material's own bank; 0 if it is empty or spare. Spare banks go to fixed materials that need more colours. */
  readonly owners: Uint8Array;
  private readonly bankShift: number;
  private readonly materials: readonly KnownMaterial[];

  constructor(materials: readonly KnownMaterial[]) {
    this.materials = materials;
    this.bankShift = bankShiftOf(materials);
    this.owners = new Uint8Array(CODES >> this.bankShift);
    for (let bank = 1; bank <= materials.length; bank++) this.resetBank(bank);
  }

  /** Leaves a material's own bank with only its own shades. No pixel may have another of its codes. */
  resetBank(bank: number): void {
    const material = this.materials[bank - 1];
    const first = bank << this.bankShift;
    const shades = isSolidMaterial(material) ? [...(material.flow ? GRAINS : PLAIN), ...SCORCHES] : PLAIN;
    this.owners[bank] = bank;
    this.rgba.fill(0, 4 * first, 4 * (first + this.sizeOf(bank)));
    for (const [i, shade] of shades.slice(0, this.roomOf(bank)).entries()) {
      this.set(first + i, brighten(material.color, shade));
    }
  }

  isPainted(code: number): boolean {
    return this.rgba[4 * code + 3] === PAINTED_ALPHA;
  }

  lastCodeOf(bank: number): number {
    return (bank << this.bankShift) + this.sizeOf(bank) - 1;
  }

  /** The painted code of the material with this bank, or 0 if it has none. What flows has none. */
  paintedCodeOf(bank: number): number {
    const { flow, color } = this.materials[bank - 1];
    const code = this.lastCodeOf(bank);
    if (!flow && !this.isUsed(code)) this.set(code, color, PAINTED_ALPHA);
    return this.isPainted(code) ? code : 0;
  }

  /** As 0xRRGGBB. */
  colorOf(code: number): number {
    const { rgba } = this;
    return (rgba[4 * code] << 16) | (rgba[4 * code + 1] << 8) | rgba[4 * code + 2];
  }

  /** How many grains the powder with this bank has, from the bank's first code on. */
  grainsOf(bank: number): number {
    return Math.min(GRAINS.length, this.sizeOf(bank));
  }

  /** The code of the light scorch of the material with this bank, which the deep one follows; or 0 if it has none. */
  scorchOf(bank: number): number {
    const shades = this.materials[bank - 1].flow ? GRAINS.length : 1;
    return shades + SCORCHES.length > this.roomOf(bank) ? 0 : (bank << this.bankShift) + shades;
  }

  /** The code for a colour of the material with this bank: a new one if there is room, or else the painted or the nearest. */
  codeFor(bank: number, color: number): number {
    const nearest = this.nearest(bank, color);
    if (this.colorOf(nearest) === color) return nearest;
    const free = this.freeCodes(bank)[0];
    if (free === undefined) return this.paintedCodeOf(bank) || nearest;
    this.owners[free >> this.bankShift] = bank;
    this.set(free, color);
    return free;
  }

  nearest(bank: number, color: number): number {
    let [best, least] = [0, Number.POSITIVE_INFINITY];
    for (let owned = bank; owned < this.owners.length; owned++) {
      if (this.owners[owned] !== bank) continue;
      for (
        let code = owned << this.bankShift, end = code + this.roomOf(owned);
        code < end && this.isUsed(code);
        code++
      ) {
        const distance = colorDistance(color, this.colorOf(code));
        if (distance < least) [best, least] = [code, distance];
      }
    }
    return best;
  }

  /** The unused codes that the material with this bank may take, with at most `spareBanks` more banks. */
  freeCodes(bank: number, spareBanks: number = CODES): number[] {
    const codes: number[] = [];
    let spare = this.materials[bank - 1].flow ? 0 : spareBanks;
    for (let other = bank; other < this.owners.length; other++) {
      if (this.owners[other] !== bank && (this.owners[other] !== 0 || spare-- <= 0)) continue;
      for (let code = other << this.bankShift, end = code + this.roomOf(other); code < end; code++) {
        if (!this.isUsed(code)) codes.push(code);
      }
    }
    return codes;
  }

  /** How many of a bank's codes may have a colour of their own. */
  protected roomOf(bank: number): number {
    return this.sizeOf(bank) - (bank <= this.materials.length && !this.materials[bank - 1].flow ? 1 : 0);
  }

  protected sizeOf(bank: number): number {
    return Math.min(1 << this.bankShift, WALL - (bank << this.bankShift));
  }

  private isUsed(code: number): boolean {
    return this.rgba[4 * code + 3] !== 0;
  }

  private set(code: number, color: number, alpha = 255): void {
    this.rgba.set([color >> 16, (color >> 8) & 255, color & 255, alpha], 4 * code);
  }
}

/** Squared, with the weights that the eye gives to red, green and blue. */
export function colorDistance(a: number, b: number): number {
  const red = (a >> 16) - (b >> 16);
  const green = ((a >> 8) & 255) - ((b >> 8) & 255);
  const blue = (a & 255) - (b & 255);
  return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

export function brighten(color: number, in256: number): number {
  const channel = (shift: number): number => Math.min((((color >> shift) & 255) * in256) >> 8, 255) << shift;
  return channel(16) | channel(8) | channel(0);
}
