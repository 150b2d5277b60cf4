// Turns a brush into a table of what becomes of each bank, and applies it to the spans of a shape.
import type { Raster } from '../../bitmap/raster.ts';
import { CODES, isRemovedBy, isSolidMaterial, requireColor } from '../materials.ts';
import { type Pattern, readPattern } from '../pattern.ts';
import { scatter } from '../scatter.ts';
import type { MatterGrid } from '../storage/grid.ts';
import { toPaint } from '../storage/picture.ts';

/**
 * What a terrain's fill does to the pixels under its shape. A material's name fills them, and null clears them, however
 * hard they are. `{ material }` fills in a `color` of its own, and with `onlyEmpty` goes round what is there.
 * `{ paint }` recolours the solids, and `{ dig }` removes those that are no harder than that power. With `only`, any of
 * these three keeps to the materials named, among which null stands for empty space.
 * @example
 * ```ts
 * terrain.fillRect(x, y, 40, 8, 'earth');
 * terrain.fillCircle(x, y, 3, { material: 'sand', onlyEmpty: true });
 * terrain.fillLine(x, y, x + 30, y, 6, { dig: 2 });
 * terrain.fillCircle(x, y, 4, { material: null, only: 'water' });
 * ```
 */
export type Brush<Name extends string = string> =
  | Name
  | null
  /** Fills, in a colour of its own. With `onlyEmpty` it builds or pours round what is there. */
  | ({
      readonly material: Name | null;
      readonly color?: number | Pattern;
      readonly onlyEmpty?: boolean;
    } & BrushLimit<Name>)
  /** Recolours what is solid, which stays the material that it is. */
  | ({ readonly paint: number | Pattern } & BrushLimit<Name>)
  /** Removes the solids that are no harder than this power. */
  | ({ readonly dig: number } & BrushLimit<Name>);

/** What any brush that is an object may have. */
interface BrushLimit<Name> {
  /** The materials that it may change. Null stands for empty space. */
  readonly only?: Name | null | readonly (Name | null)[];
}

/** In the table: the pixel stays, takes the paint, takes a grain from the code in the low byte on, or takes the pattern as the bank in it. */
const KEEP = -1;
const PAINT = -2;
const GRAINY = 256;
const PATTERNED = 512;
const BRUSHES = "A brush is a material's name, null, { material }, { paint } or { dig }.";

/** A terrain has one. Each method that loads a brush replaces the last. */
export class MatterWriter {
  readonly height: number;
  /** Hears of each pixel before it is replaced. */
  onReplace: ((x: number, y: number, code: number) => void) | null = null;
  private readonly grid: MatterGrid;
  private readonly table: Int16Array;
  private color = 0;
  private pattern: ((x: number, y: number) => number) | null = null;

  constructor(grid: MatterGrid) {
    this.grid = grid;
    this.height = grid.height;
    this.table = new Int16Array(grid.totals.length);
  }

  bankOf(name: string): number {
    const { materials } = this.grid;
    for (let i = 0; i < materials.length; i++) if (materials[i].name === name) return i + 1;
    const names = materials.map((material) => material.name).sort();
    throw new RangeError(`The terrain has no material "${name}". It has ${names.join(', ')}.`);
  }

  load(brush: Brush): this {
    if (brush === null) return this.loadCode(0);
    if (typeof brush === 'string') return this.loadCode(this.plainCode(this.bankOf(brush)));
    if (typeof brush !== 'object') throw new TypeError(BRUSHES);
    const banks =
      brush.only === undefined ? null : [brush.only].flat().map((name) => (name === null ? 0 : this.bankOf(name)));
    if ('dig' in brush) this.loadPower(brush.dig, this.grid.solidFrom);
    else if ('paint' in brush) {
      this.loadColor(brush.paint);
      this.loadCode(PAINT, 0, this.grid.solidFrom);
    } else this.loadMaterial(brush);
    const { owners } = this.grid.palette;
    for (let bank = 0; banks && bank < owners.length; bank++)
      if (!banks.includes(owners[bank])) this.table[bank] = KEEP;
    return this;
  }

  /** Removes what is no harder than `power`, from the code `from` up. */
  loadPower(power: number, from: number): this {
    if (!(power >= 0)) throw new RangeError(`A power must be 0 or more, not ${power}.`);
    this.pattern = null;
    for (let bank = 0; bank < this.table.length; bank++) {
      const material = this.grid.materialOf(bank << this.grid.bankShift);
      this.table[bank] = material && bank << this.grid.bankShift >= from && isRemovedBy(power, material) ? 0 : KEEP;
    }
    return this.listen(null);
  }

  /** Makes solid what is not, with the ground that is most like a bitmap's: fixed if there is any, and the softest. */
  loadSoftest(): this {
    const { materials, solidFrom } = this.grid;
    const solids = materials.filter(isSolidMaterial);
    const [softest] = solids.sort((a, b) => +!!a.flow - +!!b.flow || a.hardness - b.hardness);
    const code = softest ? this.plainCode(this.bankOf(softest.name)) : KEEP;
    return this.loadCode(code, solidFrom, CODES);
  }

  listen(onReplace: MatterWriter['onReplace']): this {
    this.onReplace = onReplace;
    return this;
  }

  /** Applies the brush to whole pixels `from` to `to` (excluded) of one row, clipped. Returns how many changed. */
  writeSpan(y: number, from: number, to: number): number {
    const { grid, table, onReplace } = this;
    if (!(y >= 0 && y < grid.height && to > 0 && from < grid.width)) return 0;
    const { pixels, fixedFrom, bankShift, palette } = grid;
    const row = (y | 0) * grid.stride;
    let changed = 0;
    let first = 0;
    let last = 0;
    let cutFirst = -1;
    let cutLast = 0;
    let highest = 0;
    const start = from < 0 ? 0 : from | 0;
    const end = to < grid.width ? to | 0 : grid.width;
    // A pattern may throw, and the tick can then be undone only if its writes were stamped.
    if (this.pattern && start < end) grid.touch(start, y, end, y + 1, true);
    for (let x = start; x < end; x++) {
      const old = pixels[row + x];
      let code = table[old >> bankShift];
      if (code === KEEP) continue;
      if (code === PAINT) code = this.mixPaint(old >> bankShift);
      if (code >= PATTERNED) code = this.readPatternAt(code - PATTERNED, x, y);
      else if (code >= GRAINY) code = this.grainFor(code - GRAINY, old, x, y);
      const isRepainted = palette.isPainted(code) && grid.picture.set(row + x, toPaint(this.color));
      if (code === old && !isRepainted) continue;
      onReplace?.(x, y, old);
      grid.replace(row + x, code);
      highest = Math.max(highest, old, code);
      if (changed++ === 0) first = x;
      last = x;
      // Fixed matter that gives way to other fixed matter is a cut only if it held something up.
      if (old < fixedFrom || (code >= fixedFrom && !grid.materialOf(old)?.holds)) continue;
      if (cutFirst < 0) cutFirst = x;
      cutLast = x;
    }
    if (changed > 0) grid.touch(first, y, last + 1, y + 1, highest >= fixedFrom);
    if (cutFirst >= 0) grid.cut(cutFirst, y, cutLast + 1, y + 1);
    return grid.spray.count > 0 ? changed + this.writeSpray(y, start, end) : changed;
  }

  /** What is in flight is cleared like the rest, and built over. Returns how many pixels were cleared. */
  private writeSpray(y: number, from: number, to: number): number {
    const { spray, totals, bankShift, fixedFrom } = this.grid;
    let cleared = 0;
    spray.eachInSpan(y, from, to, (i) => {
      const code = this.table[spray.code[i] >> bankShift];
      if (code !== 0 && (code < fixedFrom || code >= GRAINY)) return;
      totals[spray.code[i] >> bankShift]--;
      spray.code[i] = 0;
      if (code === 0) cleared++;
    });
    return cleared;
  }

  writeMask(mask: Raster, x: number, y: number): number {
    const { spans } = mask;
    let changed = 0;
    for (let i = 0; i < spans.length; i += 3)
      changed += this.writeSpan(y + spans[i], x + spans[i + 1], x + spans[i + 2]);
    return changed;
  }

  /** Everything becomes `code`, but for the codes from `keptFrom` up to `keptTo`. */
  loadCode(code: number, keptFrom = 0, keptTo = 0): this {
    if (code !== PAINT && code < PATTERNED) this.pattern = null;
    for (let bank = 0; bank < this.table.length; bank++) {
      this.table[bank] = bank << this.grid.bankShift >= keptFrom && bank << this.grid.bankShift < keptTo ? KEEP : code;
    }
    return this.listen(null);
  }

  private loadMaterial({ material, color, onlyEmpty }: Extract<Brush, { material: unknown }>): void {
    if (material === undefined) throw new TypeError(BRUSHES);
    let code = 0;
    if (material !== null) {
      const bank = this.bankOf(material);
      if (color !== undefined) this.loadColor(color);
      code = color === undefined ? this.plainCode(bank) : this.codeFor(bank);
    }
    this.loadCode(code, 1, onlyEmpty ? CODES : 0);
  }

  private plainCode(bank: number): number {
    return (bank << this.grid.bankShift) + (this.grid.materials[bank - 1].flow === 'powder' ? GRAINY : 0);
  }

  /** A grain that is there already stays. The total keeps a pour at one place from making stripes. */
  private grainFor(first: number, old: number, x: number, y: number): number {
    const bank = first >> this.grid.bankShift;
    const grains = this.grid.palette.grainsOf(bank);
    return old >= first && old < first + grains ? old : first + (scatter(x, y, this.grid.totals[bank]) % grains);
  }

  /** A colour is taken only for the materials that the paint meets. */
  private mixPaint(bank: number): number {
    const { palette } = this.grid;
    this.table[bank] = this.codeFor(palette.owners[bank]);
    return this.table[bank];
  }

  private loadColor(color: number | Pattern): void {
    this.pattern = typeof color === 'function' || (typeof color === 'object' && color) ? readPattern(color) : null;
    if (this.pattern) return;
    requireColor(color as number);
    this.color = color as number;
  }

  private codeFor(bank: number): number {
    return this.pattern ? PATTERNED + bank : this.grid.palette.codeFor(bank, this.color);
  }

  /** Leaves the pattern's colour in `color`, and returns the code for it. */
  private readPatternAt(bank: number, x: number, y: number): number {
    const { palette } = this.grid;
    this.color = this.pattern?.(x, y) ?? 0;
    return palette.paintedCodeOf(bank) || palette.nearest(bank, this.color);
  }
}
