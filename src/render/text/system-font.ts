// What a font lacks is written by the browser, in white, into a sheet of its own.

import { packRows } from '../../sheets/pack-rows.ts';
import { Sheet } from '../../sheets/sheet.ts';

/** Pixels for a unit. Two serve a small screen, where they are averaged, as well as enlarged text. */
const DENSITY = 2;
/** In the height of the font that it stands beside: the size whose capitals match, the baseline, and room for marks. */
const SHARES = { size: 10 / 9, baseline: 7 / 9, margin: 4 / 9 };
const LEAST_SIZE = 10;
const WIDEST_PX = 2000;

let measurer: OffscreenCanvasRenderingContext2D | null | undefined;

/** There is none on a server. */
export function hasSystemFont(): boolean {
  measurer ??= globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1).getContext('2d');
  return !!measurer;
}

function cssFont(height: number): string {
  return `${Math.max(height * SHARES.size, LEAST_SIZE) * DENSITY}px sans-serif`;
}

/** In units, beside a font of that height. */
export function systemWidth(run: string, height: number): number {
  if (!measurer) return 0;
  measurer.font = cssFont(height);
  return Math.ceil(Math.min(measurer.measureText(run).width, WIDEST_PX) / DENSITY);
}

/** A frame for each run, whose top left is that of its line. */
export function systemSheet(runs: readonly string[], height: number): Sheet {
  const margin = Math.ceil(Math.max(height, LEAST_SIZE) * SHARES.margin) * DENSITY;
  const sizes = runs.map((run) => ({
    width: systemWidth(run, height) * DENSITY + 2 * margin,
    height: Math.ceil(height) * DENSITY + 2 * margin,
  }));
  const { places, width, height: imageHeight } = packRows(sizes);
  const context = new OffscreenCanvas(width, imageHeight).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser would not make a 2D canvas.');
  Object.assign(context, { font: cssFont(height), fillStyle: '#fff', strokeStyle: '#fff', lineWidth: 0.5 });
  const baseline = margin + Math.round(height * SHARES.baseline) * DENSITY;
  for (const [i, { x, y }] of places.entries()) {
    // The stroke gives thin letters the weight of a pixel font.
    for (const write of ['strokeText', 'fillText'] as const)
      context[write](runs[i], x + margin, y + baseline, WIDEST_PX);
  }
  const frames = places.map((place, i) => ({ ...place, ...sizes[i], offsetX: -margin, offsetY: -margin }));
  return new Sheet(context.getImageData(0, 0, width, imageHeight), frames, {
    name: 'system font',
    scale: DENSITY,
    smooth: true,
  });
}
