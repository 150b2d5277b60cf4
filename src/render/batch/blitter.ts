import type { CanvasSurface, PixelGrid } from '../backend/canvas-surface.ts';
import { add, multiply, over, packColor, premultiply, WHITE } from '../backend/pixels.ts';
import { type BatchState, ROUNDING_BIAS } from './columns.ts';
import { FramePainter, type PaintTarget, PLAIN } from './frame-painter.ts';
import { ANCHOR_X, ANCHOR_Y, artOf, FRAME_FIELDS, LEFT, TOP } from './sheet-art.ts';
import { END, OPAQUE_END, PAIRS, type Stamps } from './stamps.ts';

/** Writes a batch's sprites into a surface, premultiplied: as stamps where there is one, and else pixel by pixel. */
export class Blitter {
  /** The box of the surface that the last `blit` may have written, margin apart. It may be empty. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  /** Whether that may hold pixels that are neither empty nor opaque. */
  translucent = false;
  private readonly state: BatchState;
  private readonly painter: FramePainter;
  private readonly target: PaintTarget = { pixels: new Int32Array(0), stride: 0, left: 0, top: 0, right: 0, bottom: 0 };

  constructor(state: BatchState) {
    this.state = state;
    this.painter = new FramePainter(state.sheet);
  }

  /** `color` is a premultiplied pixel that every sprite is multiplied by. */
  blit(surface: CanvasSurface, grid: PixelGrid, stamps: Stamps, color: number, additive: boolean): void {
    const { state, painter, target } = this;
    const { sheet, columns, count, lag, corner, wholeUnits } = state;
    const { x, y, frame, visible, angle, scale, flip, tint, alpha } = columns;
    const speedX = lag === 0 ? undefined : columns.speedX;
    const speedY = lag === 0 ? undefined : columns.speedY;
    const spin = lag === 0 ? undefined : columns.spin;
    const { table, radii } = artOf(sheet);
    const { pixels, stride, margin } = surface;
    const { angles, firstSlots, flips, slots } = stamps;
    const frameCount = radii.length;
    const zoom = grid.scale;
    const unitSize = zoom / sheet.scale;
    const shiftX = grid.phaseX - surface.across.start + margin;
    const shiftY = grid.phaseY - surface.down.start + margin;
    const bias = wholeUnits ? 0 : ROUNDING_BIAS;
    const right = margin + surface.across.size;
    const bottom = margin + surface.down.size;
    Object.assign(target, { pixels, stride, left: margin, top: margin, right, bottom });
    let minX = right + 0.5;
    let minY = bottom + 0.5;
    let maxX = -0.5;
    let maxY = -0.5;
    let translucent = false;

    for (let i = 0; i < count; i++) {
      if (visible !== undefined && visible[i] === 0) continue;
      const index = frame === undefined ? 0 : frame[i] | 0;
      if (index < 0 || index >= frameCount) continue;
      const row = index * FRAME_FIELDS;
      let atX = (speedX === undefined ? x[i] : x[i] - speedX[i] * lag) * zoom + shiftX;
      let atY = (speedY === undefined ? y[i] : y[i] - speedY[i] * lag) * zoom + shiftY;
      if (corner) {
        atX += table[row + ANCHOR_X] * unitSize;
        atY += table[row + ANCHOR_Y] * unitSize;
      }
      const size = scale === undefined ? unitSize : scale[i] * unitSize;
      const reach = radii[index] * Math.abs(size) + 1;
      if (!(atX + reach > margin && atX - reach < right && atY + reach > margin && atY - reach < bottom)) continue;
      if (atX - reach < minX) minX = atX - reach;
      if (atX + reach > maxX) maxX = atX + reach;
      if (atY - reach < minY) minY = atY - reach;
      if (atY + reach > maxY) maxY = atY + reach;

      let shade = color;
      if (tint !== undefined || alpha !== undefined) {
        const opacity = alpha === undefined ? 0xff : (Math.max(0, Math.min(alpha[i], 1)) * 0xff + 0.5) | 0;
        shade = multiply(premultiply(packColor(tint === undefined ? WHITE : tint[i], opacity)), color);
        if (shade === 0) continue;
      }
      const mirror = flip === undefined ? 0 : flip[i] & 3;
      const sizeX = mirror & 1 ? -size : size;
      const sizeY = mirror & 2 ? -size : size;
      const firstX = atX + table[row + LEFT] * sizeX;
      const firstY = atY + table[row + TOP] * sizeY;
      const degrees = angle === undefined ? 0 : spin === undefined ? angle[i] : angle[i] - spin[i] * lag;
      const steps = angles[index];

      if (size !== unitSize || steps < (degrees === 0 ? 1 : 2)) {
        const snaps = !sheet.smooth;
        painter.x = snaps ? atX + Math.floor(firstX + bias) - firstX : atX;
        painter.y = snaps ? atY + Math.floor(firstY + bias) - firstY : atY;
        painter.sizeX = sizeX;
        painter.sizeY = sizeY;
        painter.degrees = degrees;
        painter.paint(target, index, shade, additive);
        translucent = true;
        continue;
      }
      const step = degrees === 0 ? 0 : Math.floor((degrees * steps) / 360 + 0.5) & (steps - 1);
      const stamp = slots[firstSlots[index] + step * flips + mirror] || stamps.make(index, step, mirror);
      // The margin keeps both above 0, so cutting off the fraction floors them.
      const origin = ((firstY + bias) | 0) * stride + ((firstX + bias) | 0);
      const { words } = stamps;
      const end = words[stamp + END];
      let at = stamp + PAIRS;
      if (shade === PLAIN && !additive) {
        const opaqueEnd = words[stamp + OPAQUE_END];
        copyPairs(pixels, origin, words, at, opaqueEnd);
        at = opaqueEnd;
      }
      if (at === end) continue;
      blendPairs(pixels, origin, words, at, end, shade, additive);
      translucent = true;
    }

    this.left = Math.max(Math.floor(minX) - margin, 0) | 0;
    this.top = Math.max(Math.floor(minY) - margin, 0) | 0;
    this.right = (Math.min(Math.ceil(maxX), right) - margin) | 0;
    this.bottom = (Math.min(Math.ceil(maxY), bottom) - margin) | 0;
    this.translucent = translucent;
  }
}

function copyPairs(pixels: Int32Array, origin: number, words: Int32Array, start: number, end: number): void {
  let at = start;
  // Unrolled, because V8 checks both arrays again on each turn of a loop.
  for (; at + 6 < end; at += 8) {
    pixels[origin + words[at]] = words[at + 1];
    pixels[origin + words[at + 2]] = words[at + 3];
    pixels[origin + words[at + 4]] = words[at + 5];
    pixels[origin + words[at + 6]] = words[at + 7];
  }
  for (; at < end; at += 2) pixels[origin + words[at]] = words[at + 1];
}

function blendPairs(
  pixels: Int32Array,
  origin: number,
  words: Int32Array,
  start: number,
  end: number,
  shade: number,
  additive: boolean,
): void {
  for (let at = start; at < end; at += 2) {
    const to = origin + words[at];
    const pixel = shade === PLAIN ? words[at + 1] : multiply(words[at + 1], shade);
    pixels[to] = additive ? add(pixel, pixels[to]) : over(pixel, pixels[to]);
  }
}
