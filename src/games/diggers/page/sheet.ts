// Makes the one sheet that everything is drawn from: each seat's digger in each pose, the things, and the bursts.
import { noise } from 'bulwark-engine';
import { Sheet } from 'bulwark-engine/sheets';
import { BODY, COLORS, CREW, HEAD, INK, LEGS, THINGS } from '../../../../assets/diggers/sprites.ts';
import { blend, rampOf, toWord } from '../cave/colors.ts';

/** A colour for each pixel, or undefined where it is clear. */
type Drawing = { width: number; height: number; at(x: number, y: number): number | undefined };

const BAR_PX = 14;
const BAR_COLORS = { health: 0x70f060, low: 0xff5040, load: 0xffe050, air: 0x58c8ff };
const SHEET_PX = 512;
const BURST_FRAMES = 9;
const FIRE = rampOf([0x3c2c3c, 0x8c2030, 0xf05020, 0xffb030, 0xfff8d0], 7);

function outlined(rows: readonly string[], colors = COLORS): Drawing {
  const inside = (x: number, y: number): number | undefined => colors[rows[y - 1]?.[x - 1]];
  const isBeside = (x: number, y: number): boolean =>
    (inside(x - 1, y) ?? inside(x + 1, y) ?? inside(x, y - 1) ?? inside(x, y + 1)) !== undefined;
  return {
    width: rows[0].length + 2,
    height: rows.length + 2,
    at: (x, y) => inside(x, y) ?? (isBeside(x, y) ? INK : undefined),
  };
}

function disc(radius: number, at: (distance: number, x: number, y: number) => number | undefined): Drawing {
  const side = 2 * Math.ceil(radius) + 1;
  return {
    width: side,
    height: side,
    at: (x, y) => at(Math.hypot(x - (side - 1) / 2, y - (side - 1) / 2) / radius, x, y),
  };
}

/** It swells, cools from its rim, and is eaten away from its middle. */
function fireball(radius: number, age: number): Drawing {
  return disc(radius, (distance, x, y) => {
    const lumps = noise(x / (0.3 * radius), y / (0.3 * radius) + age, radius, 2);
    const out = distance / (0.6 + 0.4 * Math.sqrt(age)) + 0.18 * lumps;
    if (out > 0.9 || out + 0.6 * lumps < 1.7 * age - 0.75) return undefined;
    return FIRE(1.3 - 0.9 * age - 0.65 * out + 0.35 * lumps);
  });
}

function listDrawings(): Map<string, Drawing> {
  const drawings = new Map<string, Drawing>();
  const white = (drawing: Drawing): Drawing => ({ ...drawing, at: (x, y) => drawing.at(x, y) && 0xffffff });
  for (const [seat, { color, hat }] of CREW.entries()) {
    const colors = { ...COLORS, C: color, L: blend(color, 0xffffff, 0.55), c: blend(color, 0x301848, 0.45) };
    drawings.set(`head ${seat}`, outlined([...hat, ...HEAD], colors));
    for (const [pose, legs] of Object.entries(LEGS)) {
      const right = outlined([...hat, ...HEAD, ...BODY, ...legs], colors);
      const left: Drawing = { ...right, at: (x, y) => right.at(right.width - 1 - x, y) };
      drawings.set(`${pose} ${seat} 1`, right).set(`${pose} ${seat} -1`, left);
      if (pose === 'air') drawings.set(`hurt ${seat} 1`, white(right)).set(`hurt ${seat} -1`, white(left));
    }
    drawings.set(`hat ${seat}`, outlined(hat, colors));
  }
  for (const [name, rows] of Object.entries(THINGS)) {
    // Turned to point left, a thing would be upside down.
    drawings.set(name, outlined(rows)).set(`${name} over`, outlined(rows.toReversed()));
  }
  drawings.set('barrel lit', white(outlined(THINGS.barrel)));
  drawings.set('jet', {
    width: 13,
    height: 3,
    at: (x, y) => (y === 1 && x > 4 ? 0xe0f6ff : x > 2 || y === 1 ? 0x48b0f8 : undefined),
  });
  drawings.set('bullet', { width: 7, height: 2, at: (x) => FIRE(0.5 + x / 12) });
  drawings.set(
    'flash',
    disc(4, (distance, x, y) => (distance < (x === 4 || y === 4 ? 1.1 : 0.6) ? FIRE(1.3 - distance / 2) : undefined)),
  );
  drawings.set(
    'shield',
    disc(13, (distance, x, y) => (distance <= 1 && distance > ((x + y) % 2 ? 0.92 : 0.85) ? 0xb0f0ff : undefined)),
  );
  drawings.set('slot', { width: 22, height: 18, at: (x, y) => (x % 21 === 0 || y % 17 === 0 ? 0x4c4864 : 0x1c1830) });
  drawings.set('slot held', {
    width: 22,
    height: 18,
    at: (x, y) => (x % 21 === 0 || y % 17 === 0 ? 0xffffff : 0x484468),
  });
  for (const [name, color] of Object.entries(BAR_COLORS)) {
    for (let full = 0; full <= BAR_PX; full++) {
      const at = (x: number, y: number): number =>
        y % 3 === 0 || x % (BAR_PX + 1) === 0 ? INK : x <= full ? color : 0x484058;
      drawings.set(`${name} ${full}`, { width: BAR_PX + 2, height: 4, at });
    }
  }
  for (let frame = 0; frame < BURST_FRAMES; frame++) {
    const age = frame / (BURST_FRAMES - 1);
    drawings.set(`blast ${frame}`, fireball(22, age)).set(`flame ${frame}`, fireball(7, age));
    const puff = (distance: number, x: number, y: number): number | undefined =>
      distance > 1 ? undefined : x + y < 3 + 6 * age ? 0xffffff : 0xc8c8d4;
    drawings.set(`puff ${frame}`, disc(1.5 + 4 * age, puff));
  }
  return drawings;
}

function makeSheet(): Sheet {
  const words = new Int32Array(SHEET_PX * SHEET_PX);
  let [left, top, bottom] = [0, 0, 0];
  const cuts = [...listDrawings()].map(([name, { width, height, at }]) => {
    if (left + width > SHEET_PX) [left, top] = [0, bottom + 1];
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const color = at(x, y);
        if (color !== undefined) words[(top + y) * SHEET_PX + left + x] = toWord(color);
      }
    }
    [left, bottom] = [left + width + 1, Math.max(bottom, top + height)];
    return { name, x: left - width - 1, y: top, width, height };
  });
  const clip = (name: string) => [name, { frames: Array.from({ length: BURST_FRAMES }, (_, i) => `${name} ${i}`) }];
  const animations = Object.fromEntries(['blast', 'flame', 'puff'].map(clip));
  const image = { width: SHEET_PX, height: SHEET_PX, data: new Uint8Array(words.buffer) };
  return new Sheet(image, cuts, { name: 'Diggers', anchor: [0.5, 0.5], animations });
}

let made: Sheet | undefined;

export function sheet(): Sheet {
  made ??= makeSheet();
  return made;
}

export function frameOf(name: string): number {
  return sheet().indexOf(name);
}

export function barFrame(name: keyof typeof BAR_COLORS, share: number): number {
  return frameOf(`${name} ${Math.max(0, Math.min(Math.ceil(BAR_PX * share), BAR_PX))}`);
}

/** One frame on a canvas of its own, for the page and the back wall. */
export function canvasOf(name: string): HTMLCanvasElement {
  const { x, y, width, height } = sheet().frames[frameOf(name)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(sheet().image.data), SHEET_PX), -x, -y);
  return canvas;
}
