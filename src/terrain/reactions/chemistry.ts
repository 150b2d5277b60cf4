// What reacts with what, from a terrain's table and from what its materials say of burning and decay.
import { requireWithin } from '../../bitmap/ranges.ts';
import type { KnownMaterial } from '../materials.ts';
import {
  AGENTS,
  AGENTS_PER_PASS,
  DECAY_CHANCES,
  DECAYS,
  FLAME,
  FUEL,
  PARTNERS,
  REACTANTS_BYTES,
} from '../storage/reactants.ts';

/**
 * What two pixels become when they lie side by side, or one above the other. Null stands for empty space.
 * @example
 * ```ts
 * const QUENCH: Reaction = { a: 'lava', b: 'water', into: ['stone', 'steam'], chance: 0.5, event: 'hissed' };
 * ```
 */
export interface Reaction<Name extends string = string> {
  /** `a` and `b` are the two, in either order. */
  readonly a: Name;
  readonly b: Name | null;
  /** What `a` and `b` become. One that is named again stays as it is, with its colour. */
  readonly into: readonly [a: Name | null, b: Name | null];
  /** For each such pair in each tick, from 0 to 1. It is 1 if left out. */
  readonly chance?: number;
  /** `flowTerrain` emits an event of this name, with `x`, `y` and a count, in each tick in which it happens. */
  readonly event?: string;
}

/** A reaction or a decay, by banks, of which 0 is empty space. A decay has one of each. */
export interface Change {
  readonly index: number;
  readonly from: readonly number[];
  readonly into: readonly number[];
  readonly chance: number;
  readonly event?: string;
}

/** One run of the kernel. */
interface Pass {
  /** Those of storage/reactants.ts, by the materials' own banks, but for PAIR_CHANCES. */
  readonly tables: Uint8Array;
  /** What it finds, each with its byte for PAIR_CHANCES. A decay has no partner, and a byte of 0. */
  readonly finds: readonly { readonly agent: number; readonly partner: number; readonly byte: number }[];
}

const BANKS = 64;
const NONE: readonly Change[] = [];

export class Chemistry {
  readonly changes: Change[] = [];
  readonly passes: Pass[] = [];
  /** By bank: FLAME for a gas that sets something alight, and FUEL for that. */
  readonly clings: Uint8Array = new Uint8Array(BANKS);
  /** By `BANKS * agent + partner`, and by bank. */
  private readonly pairs = new Array<readonly Change[]>(BANKS * BANKS).fill(NONE);
  private readonly decays = new Array<Change | undefined>(BANKS).fill(undefined);

  constructor(materials: readonly KnownMaterial[], reactions: readonly Reaction[]) {
    if (!Array.isArray(reactions)) throw new TypeError('A terrain’s reactions are a list of { a, b, into, chance }.');
    const bankOf = (name: string | null, where: string): number => {
      const bank = materials.findIndex((material) => material.name === name) + 1;
      if (bank > 0 || name === null) return bank;
      const names = materials.map((material) => material.name).sort();
      throw new RangeError(
        `${where} names "${name}", which is no material of the terrain. It has ${names.join(', ')}.`,
      );
    };
    const add = (where: string, from: Names, into: Names, chance: number, event?: string): void => {
      const [reactants, products] = [from, into].map((names) => names.map((name) => bankOf(name, where)));
      requireWithin(`${where} has a chance that`, chance, 0, 1);
      if (chance === 0 || reactants.every((bank, i) => bank === products[i])) return;
      this.changes.push({ index: this.changes.length, from: reactants, into: products, chance, event });
    };
    reactions.forEach((reaction: Reaction, i) => {
      const { a, b, into, chance = 1, event } = reaction ?? {};
      const where = `Reaction ${i + 1}`;
      if (a === null) throw new RangeError(`${where} needs a material as "a". Only "b" may be empty space.`);
      if (into?.length !== 2 || !Array.isArray(into))
        throw new RangeError(`${where} needs "into": a list of what a and b become, with null for nothing.`);
      add(where, [a, b], into, chance, event);
    });
    const flames = materials.filter(({ ignites }) => ignites);
    for (const { name, burns, decays } of materials) {
      if (decays) add(`The decay of "${name}"`, [name], [decays.into], decays.chance);
      if (!burns) continue;
      bankOf(burns.into, `The burning of "${name}"`);
      if (flames.length === 0)
        throw new RangeError(`"${name}" burns, but nothing lights it. Give a material "ignites: true".`);
      for (const flame of flames.filter((other) => other.name !== name))
        add(`The burning of "${name}"`, [flame.name, name], [flame.name, burns.into], burns.chance);
    }
    this.chooseAgents(materials.length);
    this.findFlames(materials);
  }

  private findFlames(materials: readonly KnownMaterial[]): void {
    const isGas = (bank: number): boolean => materials[bank - 1]?.flow === 'gas';
    for (const { from, into } of this.changes) {
      const side = from.findIndex(isGas);
      const [flame, fuel, product] = [from[side], from[1 - side], into[1 - side]];
      if (side < 0 || !fuel || isGas(fuel) || !(product === flame || materials[product - 1]?.ignites)) continue;
      this.clings[flame] = FLAME;
      this.clings[fuel] = FUEL;
    }
  }

  /** The reactions for which the pixel of `agent` looks. */
  between(agent: number, partner: number): readonly Change[] {
    return this.pairs[BANKS * agent + partner];
  }

  decayOf(bank: number): Change | undefined {
    return this.decays[bank];
  }

  /** The reaction that two materials have in a tick, for a `roll` from 0 up to 1; or undefined. */
  choose(a: number, b: number, roll: number): Change | undefined {
    let left = roll;
    for (const change of this.between(a, b) === NONE ? this.between(b, a) : this.between(a, b)) {
      left -= change.chance;
      if (left < 0) return change;
    }
    return undefined;
  }

  /** Takes as agents, one after another, the materials with the most partners left. So there are few passes. */
  private chooseAgents(materials: number): void {
    const agents: number[] = [];
    for (const change of this.changes) if (change.from.length === 1) this.decays[change.from[0]] = change;
    for (let left = this.changes.filter(({ from }) => from.length === 2); left.length > 0; ) {
      const score = (bank: number): number =>
        2 * left.filter(({ from }) => from.includes(bank)).length + +!!this.decays[bank];
      const agent = Array.from({ length: materials }, (_, i) => i + 1).reduce((a, b) => (score(b) > score(a) ? b : a));
      for (const change of left.filter(({ from }) => from.includes(agent))) {
        const at = BANKS * agent + change.from[0] + change.from[1] - agent;
        this.pairs[at] = [...this.pairs[at], change];
      }
      left = left.filter(({ from }) => !from.includes(agent));
      agents.push(agent);
    }
    for (let first = 0; first < agents.length || (first === 0 && this.changes.length > 0); first += AGENTS_PER_PASS)
      this.addPass(agents.slice(first, first + AGENTS_PER_PASS), first === 0);
  }

  private addPass(agents: number[], hasDecays: boolean): void {
    const tables = new Uint8Array(REACTANTS_BYTES);
    const toByte = (chance: number): number => Math.min(Math.ceil(256 * chance), 256) - 1;
    const finds: Pass['finds'][number][] = [];
    for (let bank = 0; bank < BANKS; bank++) {
      agents.forEach((agent, bit) => {
        const changes = this.between(agent, bank);
        if (changes === NONE) return;
        const byte = toByte(changes.reduce((sum, { chance }) => sum + chance, 0));
        tables[AGENTS + agent] |= 1 << bit;
        tables[PARTNERS + bank] |= 1 << bit;
        finds.push({ agent, partner: bank, byte });
      });
      const decay = this.decays[bank];
      if (!hasDecays || !decay) continue;
      tables[AGENTS + bank] |= DECAYS;
      tables[DECAY_CHANCES + bank] = toByte(decay.chance);
      finds.push({ agent: bank, partner: 0, byte: 0 });
    }
    this.passes.push({ tables, finds });
  }
}

type Names = readonly (string | null)[];
