import type { PixelGrid } from '../backend/canvas-surface.ts';
import { add, multiply, over, packColor, premultiply, WHITE } from '../backend/pixels.ts';
import type { CanvasPass } from './canvas-pass.ts';
import { type BatchState, ROUNDING_BIAS } from './columns.ts';
import { FramePainter, type PaintTarget, PLAIN } from './frame-painter.ts';
import { ANCHOR_X, ANCHOR_Y, artOf, FRAME_FIELDS, LEFT, type SheetArt, TOP } from './sheet-art.ts';
import { QUEUE_END, type SimdBoard } from './simd-board.ts';
import { END, ONLY_COLOR, OPAQUE_END, PAIRS, type Stamps, stepOf } from './stamps.ts';
import { UprightStamps } from './upright-stamps.ts';

/** More sprites than this are taken to cover the whole view, which saves finding out. */
const SPARSE_SPRITES = 2048;
/** A batch that draws about this many pixels is worth a board with SIMD. A stamp counts as a hundred. */
const SIMD_FROM_PX = 50_000;
const STAMP_PX = 100;

/** Writes a batch's sprites into a surface, premultiplied: as stamps where there is one, and else pixel by pixel. */
export class Blitter {
  private readonly state: BatchState;
  private readonly art: SheetArt;
  private readonly painter: FramePainter;
  private readonly target: PaintTarget & { board?: SimdBoard } = {
    pixels: new Int32Array(0),
    stride: 0,
    left: 0,
    top: 0,
    right: 0,
    bottom: 0,
  };
  /** For each frame, in the sheet's pixels: across and down from a sprite's position to its top left. */
  private readonly corners: Float64Array;
  /** How far any frame reaches from a sprite's position, in the sheet's pixels. */
  private readonly longestReach: number;
  /** What holds for one `blit`: a position times `zoom`, plus the shift, is a place in the surface's array. */
  private readonly setup = { zoom: 0.5, shiftX: 0.5, shiftY: 0.5, unitSize: 0.5, color: 0, additive: false };
  /** About how many pixels the last `blit` painted one by one. */
  private paintedPx = 0;
  private upright: UprightStamps | undefined;

  constructor(state: BatchState) {
    const { table, radii } = artOf(state.sheet);
    const anchor = (frame: number, axis: number): number =>
      state.corner ? table[frame * FRAME_FIELDS + ANCHOR_X + axis] : 0;
    this.state = state;
    this.art = artOf(state.sheet);
    this.painter = new FramePainter(state.sheet);
    this.corners = Float64Array.from(
      { length: 2 * radii.length },
      (_, i) => anchor(i >> 1, i & 1) + table[(i >> 1) * FRAME_FIELDS + LEFT + (i & 1)],
    );
    this.longestReach = radii.reduce(
      (most, radius, frame) => Math.max(most, radius + Math.hypot(anchor(frame, 0), anchor(frame, 1))),
      0,
    );
  }

  /** `color` is a premultiplied pixel that every sprite is multiplied by. */
  blit(to: CanvasPass, grid: PixelGrid, stamps: Stamps, color: number, additive: boolean): void {
    const { state, target, setup } = this;
    const { stride, margin, across, down } = to.surface;
    target.pixels = to.surface.pixels;
    target.stride = stride;
    target.left = target.top = margin;
    target.right = margin + across.size;
    target.bottom = margin + down.size;
    setup.zoom = grid.scale;
    setup.shiftX = grid.phaseX - across.start + margin;
    setup.shiftY = grid.phaseY - down.start + margin;
    setup.unitSize = grid.scale / state.sheet.scale;
    setup.color = color;
    setup.additive = additive;
    if (state.count > SPARSE_SPRITES) to.include(0, 0, target.right, target.bottom);

    const areMasks = state.wholeUnits && setup.zoom === 1 && this.isPlain && !state.columns.angle;
    if (areMasks && state.count > SPARSE_SPRITES && !stamps.angles.includes(0)) {
      if (this.upright?.stamps !== stamps || this.upright.stride !== target.stride) {
        this.upright = new UprightStamps(stamps, target.stride);
      }
      this.upright.drawAll(state, target, setup.shiftX, setup.shiftY);
      return;
    }
    if (this.paintedPx + STAMP_PX * state.count >= SIMD_FROM_PX) to.startBoard();
    this.paintedPx = 0;
    target.pixels = to.surface.pixels;
    target.board = to.board;
    to.board?.begin(additive);
    if (to.board) to.translucent ||= this.art.translucent;
    for (let i = this.stampFrom(to, 0, stamps); i < this.state.count; i = this.stampFrom(to, i + 1, stamps))
      this.drawSprite(to, i, stamps);
    to.board?.flush();
  }

  /** Whether no sprite is tinted, faded, added, scaled or flipped. */
  private get isPlain(): boolean {
    const { scale, flip, tint, alpha } = this.state.columns;
    return this.setup.color === PLAIN && !this.setup.additive && !(scale || flip || tint || alpha);
  }

  /**
   * Skips what is out of view and draws plain stamps, which is nearly all of a large batch, until it meets a sprite that
   * needs `drawSprite`. It returns that one's row. It is apart because V8 compiles a loop without calls far better.
   */
  private stampFrom(to: CanvasPass, start: number, stamps: Stamps): number {
    const { angles, firstSlots, words } = stamps;
    const { board } = this.target;
    const slots = board ? board.addressesOf(stamps) : stamps.slots;
    const { columns, count, lag, wholeUnits } = this.state;
    const { x, y, frame, visible, angle, spin } = columns;
    const speedX = lag === 0 ? undefined : columns.speedX;
    const speedY = lag === 0 ? undefined : columns.speedY;
    const { corners } = this;
    const { pixels, stride, left: margin, right, bottom } = this.target;
    const { zoom, shiftX, shiftY, unitSize } = this.setup;
    const plain = this.isPlain;
    const pixelsAt = pixels.byteOffset;
    const bias = wholeUnits ? 0 : ROUNDING_BIAS;
    const reach = columns.scale ? Infinity : this.longestReach * unitSize + 1;
    const middleX = (margin + right) / 2;
    const middleY = (margin + bottom) / 2;
    const mostAcross = right - middleX + reach;
    const mostDown = bottom - middleY + reach;
    for (let i = start; i < count; i++) {
      const atY = (speedY === undefined ? y[i] : y[i] - speedY[i] * lag) * zoom + shiftY;
      if (!(Math.abs(atY - middleY) < mostDown)) continue;
      const atX = (speedX === undefined ? x[i] : x[i] - speedX[i] * lag) * zoom + shiftX;
      if (!(Math.abs(atX - middleX) < mostAcross) || (visible !== undefined && visible[i] === 0)) continue;
      const index = frame === undefined ? 0 : frame[i] | 0;
      if (index < 0 || index >= angles.length) continue;
      if (!plain) return i;
      // Only places above 0 are used, so cutting off the fraction floors them.
      const left = (atX + corners[2 * index] * unitSize + bias) | 0;
      const top = (atY + corners[2 * index + 1] * unitSize + bias) | 0;
      const steps = angles[index];
      if (steps < (angle === undefined ? 1 : 2) || left < margin || left >= right || top < margin || top >= bottom)
        return i;
      const step = angle === undefined ? 0 : stepOf(spin === undefined ? angle[i] : angle[i] - spin[i] * lag, steps);
      const stamp = slots[firstSlots[index] + step];
      if (stamp === 0) return i;
      if (count <= SPARSE_SPRITES) this.includeStamp(to, index, left, top);
      if (board) {
        const { words: queue, queued } = board;
        if (queued === QUEUE_END) return i;
        queue[queued] = pixelsAt + ((Math.imul(top, stride) + left) << 2);
        queue[queued + 1] = stamp;
        queue[queued + 2] = PLAIN;
        board.queued = queued + 3;
        continue;
      }
      const opaqueEnd = words[stamp + OPAQUE_END];
      const end = words[stamp + END];
      const onlyColor = words[stamp + ONLY_COLOR];
      if (onlyColor === 0) copyPairs(pixels, top * stride + left, words, stamp + PAIRS, opaqueEnd);
      else fillPairs(pixels, top * stride + left, words, stamp + PAIRS, opaqueEnd, onlyColor);
      if (opaqueEnd === end) continue;
      blendPairs(pixels, top * stride + left, words, opaqueEnd, end);
      to.translucent = true;
    }
    return count;
  }

  /** For an unflipped stamp that has its top left here, were it not turned. */
  private includeStamp(to: CanvasPass, frame: number, left: number, top: number): void {
    const { table, radii } = this.art;
    const { unitSize } = this.setup;
    const x = left - table[frame * FRAME_FIELDS + LEFT] * unitSize;
    const y = top - table[frame * FRAME_FIELDS + TOP] * unitSize;
    const reach = radii[frame] * unitSize + 3;
    to.include((x - reach) | 0, (y - reach) | 0, (x + reach) | 0, (y + reach) | 0);
  }

  /** Draws any sprite that is visible and has a frame, and makes its stamp if it can have one. */
  private drawSprite(to: CanvasPass, i: number, stamps: Stamps): void {
    const { state, painter, target } = this;
    const { table, radii } = this.art;
    const { columns, lag, corner } = state;
    const { frame, speedX, speedY, angle, spin, scale, flip, tint, alpha } = columns;
    const { zoom, shiftX, shiftY, unitSize, color, additive } = this.setup;
    const index = frame === undefined ? 0 : frame[i] | 0;
    const row = index * FRAME_FIELDS;
    const anchorShare = corner ? unitSize : 0;
    const x = (columns.x[i] - (speedX ? speedX[i] * lag : 0)) * zoom + shiftX + table[row + ANCHOR_X] * anchorShare;
    const y = (columns.y[i] - (speedY ? speedY[i] * lag : 0)) * zoom + shiftY + table[row + ANCHOR_Y] * anchorShare;
    const size = scale === undefined ? unitSize : scale[i] * unitSize;
    const reach = radii[index] * Math.abs(size) + 1;
    const left = Math.max(x - reach, target.left) | 0;
    const top = Math.max(y - reach, target.top) | 0;
    if (!(x + reach > target.left && x - reach < target.right && y + reach > target.top && y - reach < target.bottom))
      return;
    to.include(left, top, Math.min(x + reach + 1, target.right) | 0, Math.min(y + reach + 1, target.bottom) | 0);

    let shade = color;
    if (tint !== undefined || alpha !== undefined) {
      const opacity = alpha === undefined ? 0xff : (Math.max(0, Math.min(alpha[i], 1)) * 0xff + 0.5) | 0;
      shade = multiply(premultiply(packColor(tint === undefined ? WHITE : tint[i], opacity)), shade);
    }
    const mirror = flip === undefined ? 0 : flip[i] & 3;
    const sizeX = mirror & 1 ? -size : size;
    const sizeY = mirror & 2 ? -size : size;
    const bias = state.wholeUnits ? 0 : ROUNDING_BIAS;
    const firstX = x + table[row + LEFT] * sizeX;
    const firstY = y + table[row + TOP] * sizeY;
    const degrees = angle === undefined ? 0 : spin === undefined ? angle[i] : angle[i] - spin[i] * lag;
    const steps = stamps.angles[index];
    painter.color = shade;
    to.translucent ||= this.art.translucent || shade >>> 24 !== 0xff;
    if (size !== unitSize || steps < (degrees === 0 ? 1 : 2)) {
      painter.x = state.sheet.smooth ? x : x + Math.floor(firstX + bias) - firstX;
      painter.y = state.sheet.smooth ? y : y + Math.floor(firstY + bias) - firstY;
      painter.sizeX = sizeX;
      painter.sizeY = sizeY;
      painter.degrees = degrees;
      painter.paint(target, index, additive);
      this.paintedPx += 2 * reach * reach;
      return;
    }
    const step = stepOf(degrees, steps);
    const origin = ((firstY + bias) | 0) * target.stride + ((firstX + bias) | 0);
    if (target.board) {
      target.board.queue(stamps, index, step, mirror, origin, shade);
      return;
    }
    const stamp = stamps.find(index, step, mirror);
    this.shadeStamp(stamps.words, stamp, origin, additive);
  }

  private shadeStamp(words: Int32Array, stamp: number, origin: number, additive: boolean): void {
    const { pixels } = this.target;
    const shade = this.painter.color;
    const end = words[stamp + END];
    for (let at = stamp + PAIRS; at < end; at += 2) {
      const to = origin + words[at];
      const pixel = shade === PLAIN ? words[at + 1] : multiply(words[at + 1], shade);
      pixels[to] = additive ? add(pixel, pixels[to]) : pixel >>> 24 === 0xff ? pixel : over(pixel, pixels[to]);
    }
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

function fillPairs(
  pixels: Int32Array,
  origin: number,
  words: Int32Array,
  start: number,
  end: number,
  pixel: number,
): void {
  let at = start;
  for (; at + 6 < end; at += 8) {
    pixels[origin + words[at]] = pixel;
    pixels[origin + words[at + 2]] = pixel;
    pixels[origin + words[at + 4]] = pixel;
    pixels[origin + words[at + 6]] = pixel;
  }
  for (; at < end; at += 2) pixels[origin + words[at]] = pixel;
}

function blendPairs(pixels: Int32Array, origin: number, words: Int32Array, start: number, end: number): void {
  for (let at = start; at < end; at += 2) pixels[origin + words[at]] = over(words[at + 1], pixels[origin + words[at]]);
}
