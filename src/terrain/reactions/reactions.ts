// Carries out the reactions that the kernel has found, and keeps their books.
import { WALL } from '../materials.ts';
import { scatter } from '../scatter.ts';
import { FLOW_STEPS } from '../storage/counters.ts';
import type { MatterGrid } from '../storage/grid.ts';
import { AGENTS, DECAY_CHANCES, PAIR_CHANCES, REACTANTS_BYTES } from '../storage/reactants.ts';
import type { Change, Chemistry } from './chemistry.ts';

const ACROSS = [1, 0, -1, 0];
const DOWN = [0, 1, 0, -1];
const BANKS = 64;
/** What burns is cut in every tick, and is searched for loose pieces only this often. */
const CUT_WAIT_TICKS = 20;
/** The eight places round a pixel, in a ring from its right. Every other one is a corner. */
const RING = [1, 0, 1, 1, 0, 1, -1, 1, -1, 0, -1, -1, 0, -1, 1, -1];

/** For each set of fixed pixels in the ring, 1 if they hang together only through the middle. */
const PARTS = /* @__PURE__ */ Uint8Array.from({ length: 256 }, (_, ring) => {
  const has = (i: number): boolean => ((ring >> (i & 7)) & 1) !== 0;
  const gaps = [0, 2, 4, 6].filter((side) => !has(side) && (has(side + 1) || has(side + 2)));
  return +(gaps.length > 1);
});

export class Reactions {
  readonly chemistry: Chemistry;
  /** For each change, since the books were last cleared: how often it has happened, and one fairly chosen place. */
  readonly counts: Int32Array;
  readonly places: Int32Array;
  /** The changes that have an event. */
  readonly announced: readonly Change[];
  private readonly grid: MatterGrid;
  private tables: Uint8Array = new Uint8Array(REACTANTS_BYTES);

  constructor(grid: MatterGrid, chemistry: Chemistry) {
    this.grid = grid;
    this.chemistry = chemistry;
    this.announced = chemistry.changes.filter(({ event }) => event);
    this.counts = new Int32Array(chemistry.changes.length);
    this.places = new Int32Array(chemistry.changes.length);
  }

  eachPass(reactants: Uint8Array, run: (pass: number) => void): void {
    const { totals, palette, materials } = this.grid;
    const { passes } = this.chemistry;
    this.tables = reactants;
    for (let pass = 0; pass < passes.length; pass++) {
      let isPossible = false;
      reactants.set(passes[pass].tables);
      // Only what is there counts. The mere mention of gunpowder would have every flame looked at in every tick.
      for (const { agent, partner, byte } of passes[pass].finds) {
        if (totals[agent] === 0 || (partner > 0 && totals[partner] === 0)) continue;
        reactants[PAIR_CHANCES + agent] = Math.max(reactants[PAIR_CHANCES + agent], byte);
        isPossible = true;
      }
      if (!isPossible) continue;
      // A spare bank reacts as the material that has taken it.
      for (let bank = materials.length + 1; bank < palette.owners.length; bank++)
        for (let table = 0; table < REACTANTS_BYTES; table += BANKS)
          reactants[table + bank] = reactants[table + palette.owners[bank]];
      run(pass);
    }
  }

  fillClings(table: Uint8Array): void {
    const { owners } = this.grid.palette;
    for (let bank = 0; bank < owners.length; bank++) table[bank] = this.chemistry.clings[owners[bank]];
  }

  readonly pair = (x: number, y: number): void => {
    const { grid, tables, chemistry } = this;
    const { walled, stride, bankShift } = grid;
    const { owners } = grid.palette;
    const agent = owners[walled[y * stride + x] >> bankShift];
    if (tables[AGENTS + agent] === 0) return;
    const bits = scatter(x, y, grid.counters[FLOW_STEPS]);
    for (let turn = 0; turn < 4; turn++) {
      const side = (bits + turn) & 3;
      const otherX = x + ACROSS[side];
      const otherY = y + DOWN[side];
      const code = walled[otherY * stride + otherX] ?? WALL;
      const partner = owners[code >> bankShift];
      // Of two pixels of one material, only one looks at the other.
      if (code === WALL || chemistry.between(agent, partner).length === 0 || (partner === agent && side > 1)) continue;
      const roll = (scatter(bits, side) / 4_294_967_296) * ((tables[PAIR_CHANCES + agent] + 1) / 256);
      const change = chemistry.choose(agent, partner, roll);
      if (!change) continue;
      const own = change.from[0] === agent ? 0 : 1;
      this.note(change, x, y);
      if (change.into[1 - own] !== partner) this.turn(otherX, otherY, change.into[1 - own]);
      if (change.into[own] === agent) continue;
      this.turn(x, y, change.into[own]);
      return;
    }
  };

  readonly decay = (x: number, y: number): void => {
    const { grid } = this;
    const bank = grid.palette.owners[grid.pixels[y * grid.stride + x] >> grid.bankShift];
    const change = this.chemistry.decayOf(bank);
    const roll = scatter(y, x, grid.counters[FLOW_STEPS]) / 4_294_967_296;
    if (!change || roll * ((this.tables[DECAY_CHANCES + bank] + 1) / 256) >= change.chance) return;
    this.note(change, x, y);
    this.turn(x, y, change.into[0]);
  };

  /** Whether a pixel looks for a reaction with something beside it. */
  hasPartner(x: number, y: number): boolean {
    const { walled, stride, bankShift, palette } = this.grid;
    const agent = palette.owners[walled[y * stride + x] >> bankShift];
    for (let side = 0; side < 4 && agent > 0; side++) {
      const code = walled[(y + DOWN[side]) * stride + x + ACROSS[side]] ?? WALL;
      if (code !== WALL && this.chemistry.between(agent, palette.owners[code >> bankShift]).length > 0) return true;
    }
    return false;
  }

  /** Enters a change in the books. */
  note({ index }: Change, x: number, y: number): void {
    if (scatter(x, y) % ++this.counts[index] === 0) this.places[index] = y * this.grid.stride + x;
  }

  /** Makes a pixel the material with this bank. */
  turn(x: number, y: number, bank: number): void {
    const { grid } = this;
    const { fixedFrom } = grid;
    const at = y * grid.stride + x;
    const old = grid.pixels[at];
    const code = grid.codeOf(bank, scatter(x, y, grid.totals[bank]));
    const wasFixed = old >= fixedFrom;
    const isFixed = code >= fixedFrom;
    const held = wasFixed && grid.materialOf(old)?.holds;
    const holds = isFixed && grid.materials[bank - 1].holds;
    grid.replace(at, code);
    grid.touch(x, y, x + 1, y + 1, wasFixed !== isFixed || held !== holds);
    if (held ? !holds : wasFixed && !isFixed && (y === grid.height - 1 || this.mayPart(x, y)))
      grid.cut(x, y, x + 1, y + 1, CUT_WAIT_TICKS);
  }

  /** Most of what burns leaves its neighbours joined, and then nothing needs to be searched. */
  private mayPart(x: number, y: number): boolean {
    const { grid } = this;
    let ring = 0;
    for (let i = 0; i < 8; i++) if (grid.codeAt(x + RING[2 * i], y + RING[2 * i + 1]) >= grid.fixedFrom) ring |= 1 << i;
    return PARTS[ring] === 1;
  }
}
