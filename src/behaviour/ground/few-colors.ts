// In versions 1 and 2 a terrain had no picture: all of its colours were in the palette.
import { type RgbaImage, requireRgba } from '../../bitmap/bitmap.ts';
import { requireColor } from '../../terrain/materials.ts';
import type { ColorRule } from '../../terrain/paint/color-rule.ts';
import type { MatterWriter } from '../../terrain/paint/writer.ts';
import type { MatterGrid } from '../../terrain/storage/grid.ts';
import { colorDistance, Palette } from '../../terrain/storage/palette.ts';

/** Any code may have a colour of its own, and none is painted. */
export class PaletteWithoutPicture extends Palette {
  override paintedCodeOf(): number {
    return 0;
  }

  protected override roomOf(bank: number): number {
    return this.sizeOf(bank);
  }
}

const OPAQUE_FROM = 128;
const CLEAR = -1;
/** A material with more colours than this has them rounded first, so that choosing among them stays quick. */
const MAX_EXACT_COLORS = 4096;

/** In place of `writeImage`. Each colour is the nearest material of the rule, blend or not, and the palette takes what fits. */
export function quantiseImage(
  grid: MatterGrid,
  writer: MatterWriter,
  image: RgbaImage,
  left: number,
  top: number,
  rule?: ColorRule,
): number {
  const { width, height, data } = image;
  requireRgba(image);
  const colorAt = (at: number): number =>
    data[at + 3] < OPAQUE_FROM ? CLEAR : (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
  const eachRun = (visit: (color: number, y: number, from: number, to: number) => void): void => {
    for (let y = Math.max(-top, 0); y < Math.min(height, grid.height - top); y++) {
      for (let x = Math.max(-left, 0), end = Math.min(width, grid.width - left); x < end; ) {
        const from = x;
        const color = colorAt(4 * (y * width + x++));
        while (x < end && colorAt(4 * (y * width + x)) === color) x++;
        if (color !== CLEAR) visit(color, top + y, left + from, left + x);
      }
    }
  };

  const materialOf = toFunction(
    rule ?? Object.fromEntries(grid.materials.map(({ name, color }) => [name, color])),
    writer,
  );
  const uses = new Map<number, number>();
  eachRun((color, _y, from, to) => uses.set(color, (uses.get(color) ?? 0) + to - from));
  const byBank = Array.from({ length: grid.totals.length }, () => new Map<number, number>());
  for (const [color, count] of uses) {
    const name = materialOf(color);
    if (name !== null) byBank[writer.bankOf(name)].set(color, count);
  }

  // Those with the fewest colours choose first, and leave what they do not need of their share to the rest.
  const banks = [...byBank.keys()]
    .filter((bank) => byBank[bank].size > 0)
    .sort((a, b) => byBank[a].size - byBank[b].size);
  const codes = new Map<number, number>();
  banks.forEach((bank, i) => {
    const spare = grid.palette.owners.filter((owner) => owner === 0).length - 1;
    const sharers = banks.slice(i).filter((other) => !grid.materials[other - 1].flow).length;
    chooseCodes(grid.palette, bank, byBank[bank], Math.ceil(spare / Math.max(sharers, 1)), codes);
  });

  let changed = 0;
  eachRun((color, y, from, to) => {
    const code = codes.get(color);
    if (code !== undefined) changed += writer.loadCode(code).writeSpan(y, from, to);
  });
  return changed;
}

function toFunction(rule: ColorRule, writer: MatterWriter): (color: number) => string | null {
  if (typeof rule === 'function') return rule;
  if (typeof rule === 'string') return () => rule;
  const keys = Object.entries(rule).flatMap(([name, colors]) =>
    [colors ?? []].flat().map((color) => ({ name, color })),
  );
  if (keys.length === 0) throw new RangeError('A rule from colours to materials needs at least one colour.');
  for (const { name, color } of keys) {
    writer.bankOf(name);
    requireColor(color, `A color of "${name}" in the rule`);
  }
  return (color) => keys.reduce((a, b) => (colorDistance(color, b.color) < colorDistance(color, a.color) ? b : a)).name;
}

/** Gives the palette, again and again, the colour that it shows worst, by distance times use. Then fills in `codes`. */
function chooseCodes(
  palette: Palette,
  bank: number,
  uses: Map<number, number>,
  spareBanks: number,
  codes: Map<number, number>,
): void {
  const round = (color: number): number => (uses.size > MAX_EXACT_COLORS ? (color & 0xf8f8f8) | 0x040404 : color);
  const candidates = new Map<number, { color: number; count: number; code: number; distance: number }>();
  for (const [exact, count] of uses) {
    const color = round(exact);
    let candidate = candidates.get(color);
    if (!candidate) {
      const code = palette.nearest(bank, color);
      candidate = { color, count: 0, code, distance: colorDistance(color, palette.colorOf(code)) };
      candidates.set(color, candidate);
    }
    candidate.count += count;
  }
  const list = [...candidates.values()];
  for (let room = palette.freeCodes(bank, spareBanks).length; room > 0; room--) {
    const worst = list.reduce((a, b) => (b.count * b.distance > a.count * a.distance ? b : a));
    if (worst.distance === 0) break;
    const code = palette.codeFor(bank, worst.color);
    for (const candidate of list) {
      const distance = colorDistance(candidate.color, worst.color);
      if (distance < candidate.distance) [candidate.code, candidate.distance] = [code, distance];
    }
  }
  for (const color of uses.keys()) codes.set(color, candidates.get(round(color))?.code as number);
}
