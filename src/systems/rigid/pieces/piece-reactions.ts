// The reactions of a piece that tumbles: among its own pixels, and between its rim and the terrain's pixels there. They go into
// the terrain's books. What is no longer fixed leaves the piece.
import type { Change } from '../../../terrain/reactions/chemistry.ts';
import type { Reactions } from '../../../terrain/reactions/reactions.ts';
import { scatter } from '../../../terrain/scatter.ts';
import type { MatterGrid } from '../../../terrain/storage/grid.ts';
import type { Cells } from './piece-store.ts';

/** A piece that has changed must be measured again, so it reacts only this often, with the chances of all those steps. */
export const STEPS_PER_TURN = 4;
/** A pixel can change at a border with something else that the terrain has, or even among its own kind. */
const [AT_BORDERS, ANYWHERE] = [1, 2];
const ACROSS = [1, 0, -1, 0];
const DOWN = [0, 1, 0, -1];

/** The place in the terrain of the middle of a piece's first cell, and how the piece is turned. */
export type Pose = Record<'x' | 'y' | 'cos' | 'sin', number>;

export class PieceReactions {
  /** Whether the last piece had anything that could react, whether or not it did. */
  isRestless = false;
  private readonly grid: MatterGrid;
  private readonly reactions: Reactions;
  /** By bank: the banks that it reacts with. */
  private readonly partners: number[][];
  /** By code: 0, or what it can change through. */
  private readonly isLive = new Uint8Array(256);

  constructor(grid: MatterGrid, reactions: Reactions) {
    const pairs = reactions.chemistry.changes.filter(({ from }) => from.length === 2);
    this.grid = grid;
    this.reactions = reactions;
    this.partners = Array.from({ length: grid.materials.length + 1 }, (_, bank) =>
      pairs.filter(({ from }) => from.includes(bank)).map(({ from }) => from[0] + from[1] - bank),
    );
  }

  /** Call it before the pieces of a step. It returns whether any fixed material can react. */
  survey(): boolean {
    const { grid, isLive } = this;
    const isThere = (bank: number): boolean => bank === 0 || grid.totals[bank] > 0;
    for (let code = grid.fixedFrom; code < 256; code += 1 << grid.bankShift) {
      const bank = this.bankOf(code);
      const isAlone = this.reactions.chemistry.decayOf(bank) !== undefined || this.partners[bank].includes(bank);
      const kind = isAlone ? ANYWHERE : this.partners[bank].some(isThere) ? AT_BORDERS : 0;
      isLive.fill(bank > 0 && isThere(bank) ? kind : 0, code, code + (1 << grid.bankShift));
    }
    return isLive.some(Boolean);
  }

  /** Rolls the chances of `steps` steps, and returns whether a cell has changed. */
  react(cells: Cells, pose: Pose, steps: number, seed: number): boolean {
    const { codes, width, height } = cells;
    const { isLive } = this;
    let isChanged = false;
    this.isRestless = false;
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at++) {
        const code = codes[at];
        if (isLive[code] === 0) continue;
        const isInBox = x > 0 && y > 0 && x < width - 1 && y < height - 1;
        const isAmongOwn =
          isInBox &&
          codes[at - 1] === code &&
          codes[at + 1] === code &&
          codes[at - width] === code &&
          codes[at + width] === code;
        if (isAmongOwn && isLive[code] === AT_BORDERS) continue;
        if (this.reactCell(cells, pose, at, steps, scatter(at, seed))) isChanged = true;
      }
    }
    return isChanged;
  }

  private reactCell(cells: Cells, pose: Pose, at: number, steps: number, bits: number): boolean {
    const { grid, reactions } = this;
    const { chemistry } = reactions;
    const { width, height, codes } = cells;
    const column = at % width;
    const row = (at - column) / width;
    const x = pose.x + pose.cos * column - pose.sin * row;
    const y = pose.y + pose.sin * column + pose.cos * row;
    // A product needs a place in the terrain or in its spray, and so may a second one beside it.
    if (!(x >= 0 && y >= 0 && x < grid.width && y < grid.height) || (grid.spray.count > 0 && grid.spray.room < 2))
      return false;
    const bank = this.bankOf(codes[at]);
    let isChanged = false;
    for (let side = 0; side < 4; side++) {
      const nextColumn = column + ACROSS[side];
      const nextRow = row + DOWN[side];
      const next = nextRow * width + nextColumn;
      const isOwn = nextColumn >= 0 && nextRow >= 0 && nextColumn < width && nextRow < height && codes[next] !== 0;
      // Of two cells, only one looks at the other.
      if (isOwn && side > 1) continue;
      const nextX = Math.floor(x + pose.cos * ACROSS[side] - pose.sin * DOWN[side]);
      const nextY = Math.floor(y + pose.sin * ACROSS[side] + pose.cos * DOWN[side]);
      const partner = this.bankOf(isOwn ? codes[next] : grid.codeAt(nextX, nextY));
      if (!chemistry.choose(bank, partner, 0) || nextX < 0 || nextY < 0 || nextX >= grid.width || nextY >= grid.height)
        continue;
      const change = this.roll(steps, bits + side, (roll) => chemistry.choose(bank, partner, roll));
      if (!change) continue;
      const own = change.from[0] === bank ? 0 : 1;
      reactions.note(change, x | 0, y | 0);
      if (change.into[1 - own] !== partner) {
        if (isOwn) this.turn(cells, next, nextX, nextY, change.into[1 - own]);
        else reactions.turn(nextX, nextY, change.into[1 - own]);
        isChanged ||= isOwn;
      }
      if (change.into[own] === bank) continue;
      this.turn(cells, at, x | 0, y | 0, change.into[own]);
      return true;
    }
    const decay = chemistry.decayOf(bank);
    if (!decay || !this.roll(steps, bits + 4, (roll) => (roll < decay.chance ? decay : undefined))) return isChanged;
    reactions.note(decay, x | 0, y | 0);
    this.turn(cells, at, x | 0, y | 0, decay.into[0]);
    return true;
  }

  private roll(steps: number, bits: number, choose: (roll: number) => Change | undefined): Change | undefined {
    let change: Change | undefined;
    this.isRestless = true;
    for (let step = 0; step < steps && !change; step++) change = choose(scatter(bits, step) / 4_294_967_296);
    return change;
  }

  /** Makes the cell that lies on (x, y) the material with this bank. */
  private turn({ codes, paints }: Cells, at: number, x: number, y: number, bank: number): void {
    const { grid } = this;
    const code = grid.codeOf(bank, scatter(x, y));
    grid.totals[this.bankOf(codes[at])]--;
    codes[at] = code >= grid.fixedFrom ? code : 0;
    paints[at] = 0;
    if (code === 0) return;
    if (code < grid.fixedFrom && grid.codeAt(x, y) === 0) {
      this.reactions.turn(x, y, bank);
      return;
    }
    grid.totals[bank]++;
    if (code < grid.fixedFrom) grid.spray.add(x + 0.5, y + 0.5, 0, -0.5, code);
  }

  private bankOf(code: number): number {
    return code === 0 ? 0 : this.grid.palette.owners[code >> this.grid.bankShift];
  }
}
