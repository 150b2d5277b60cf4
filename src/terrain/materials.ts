// What a terrain is made of. A pixel's byte is a code: its high bits are a bank, which belongs to one material, and the
// whole of it is an index in the palette. Banks rise from gases through liquids and powders to what is fixed, so that
// most questions about a pixel are one comparison.
import { requireWithin } from '../bitmap/ranges.ts';

/**
 * One kind of matter in a terrain.
 * @example
 * ```ts
 * const ROCK: Material = { color: 0x555566, hardness: Infinity };
 * const OIL: Material = { color: 0x302010, flow: 'liquid', density: 0.8 };
 * ```
 */
export interface Material<Name extends string = string> {
  /** Its colour, as 0xRRGGBB. */
  readonly color: number;
  /** The least power that removes it. It is 1 if left out, and with `Infinity` it never erodes. */
  readonly hardness?: number;
  /**
   * A powder piles up, a liquid finds its level, and a gas rises. If this is left out, the material is fixed: it stays where it is
   * until it is cut loose.
   */
  readonly flow?: 'powder' | 'liquid' | 'gas';
  /**
   * What flows sinks in liquids of a lower density. If it is left out, a liquid has 1, and a powder sinks in all.
   * Powders never sort each other.
   */
  readonly density?: number;
  /** Whether a fixed material holds up what touches it. If left out, only one that never erodes does. */
  readonly holds?: boolean;
  /** Whether it shines by its own light, and lights what is near. That changes only how it is drawn. */
  readonly glows?: boolean;
  /** How thick a liquid is, from 0, as water is and if left out, to 0.95. A thick one runs slowly and does not splash. */
  readonly viscosity?: number;
  /** With this chance in each tick, a pixel becomes another material, or nothing for null. */
  readonly decays?: { readonly into: Name | null; readonly chance: number };
  /**
   * With this chance in each tick, a pixel that touches what `ignites` becomes `into`. A number alone is the chance of
   * becoming `'fire'`.
   */
  readonly burns?: number | { readonly into: Name | null; readonly chance: number };
  /** Whether it lights what `burns`. If left out, only a material named `'fire'` does. */
  readonly ignites?: boolean;
}

/** A {@link Material} with its defaults filled in. */
export interface KnownMaterial<Name extends string = string>
  extends Required<Omit<Material, 'flow' | 'decays' | 'burns'>> {
  /** The key that it has in `materials`. */
  readonly name: Name;
  /** It is undefined for a fixed material. */
  readonly flow: Material['flow'];
  /** `decays` and `burns` are undefined for a material that does not. */
  readonly decays: Material<Name>['decays'];
  readonly burns: Material<Name>['decays'];
}

export const CODES = 256;
const MAX_MATERIALS = 63;
const MAX_VISCOSITY = 0.95;
/** The code of everything round the terrain. It is never a colour. */
export const WALL = 255;

const FLOWS = ['gas', 'liquid', 'powder', undefined];

/** How many low bits of a code lie within its bank. The fewer the materials, the more shades each has. */
export function bankShiftOf({ length }: readonly KnownMaterial[]): number {
  return length < 16 ? 4 : length < 32 ? 3 : 2;
}

export function isSolidMaterial({ flow }: KnownMaterial): boolean {
  return flow !== 'gas' && flow !== 'liquid';
}

/** The materials in the order of their banks, from bank 1. The order in which they were written does not count. */
export function sortMaterials<Name extends string>(materials: Record<Name, Material>): KnownMaterial<Name>[] {
  const entries = Object.entries<Material>(materials ?? {});
  if (entries.length < 1 || entries.length > MAX_MATERIALS) {
    throw new RangeError(`A terrain has from 1 to ${MAX_MATERIALS} materials, not ${entries.length}.`);
  }
  const weight = ({ flow, density }: KnownMaterial): number => (flow === 'liquid' ? density : 0);
  return entries
    .map(([name, material]) => completeMaterial(name as Name, material))
    .sort(
      (a, b) => FLOWS.indexOf(a.flow) - FLOWS.indexOf(b.flow) || weight(a) - weight(b) || (a.name < b.name ? -1 : 1),
    );
}

function completeMaterial<Name extends string>(name: Name, material: Material): KnownMaterial<Name> {
  requireColor(material?.color, `The color of "${name}"`);
  const { color, flow, hardness = 1, density = flow === 'liquid' ? 1 : Number.MAX_VALUE } = material;
  const { holds = !flow && hardness === Number.POSITIVE_INFINITY, glows = false } = material;
  const refuse = (field: string, wanted: string, value: unknown): never => {
    throw new RangeError(`The ${field} of "${name}" must be ${wanted}, not ${value}.`);
  };
  if (!FLOWS.includes(flow)) refuse('flow', '"powder", "liquid", "gas" or left out', flow);
  requireWithin(`The hardness of "${name}"`, hardness, 0);
  if (!(Number.isFinite(density) && density > 0)) refuse('density', 'a finite number above 0', density);
  if (holds && flow) throw new RangeError(`"${name}" flows, so it cannot hold anything up. Leave out "holds".`);
  const { viscosity = 0, ignites = name === 'fire', decays, burns: burning } = material;
  requireWithin(`The viscosity of "${name}"`, viscosity, 0, MAX_VISCOSITY);
  const burns = typeof burning === 'number' ? { into: 'fire', chance: burning } : burning;
  return {
    name,
    color,
    hardness,
    flow,
    density,
    holds,
    glows,
    viscosity,
    ignites,
    decays,
    burns,
  } as KnownMaterial<Name>;
}

export function requireColor(color: number, what = 'A color'): void {
  if (Number.isInteger(color) && color >= 0 && color <= 0xffffff) return;
  throw new RangeError(`${what} must be a number such as 0x8a5a2b, not ${color}.`);
}

/** The first code of the first of the sorted materials that passes `test`, or of the bank after the last. */
export function firstCodeWhere(sorted: readonly KnownMaterial[], test: (material: KnownMaterial) => boolean): number {
  const index = sorted.findIndex(test);
  return Math.min(((index < 0 ? sorted.length : index) + 1) << bankShiftOf(sorted), WALL);
}

export function isRemovedBy(power: number, { hardness }: KnownMaterial): boolean {
  return hardness <= power && hardness !== Number.POSITIVE_INFINITY;
}
