import type { Container, PointData } from 'pixi.js';
import { type Axis, STOPPED_AFTER_MS, Subject } from './subject.ts';

const NEAREST_PX = 0.5;

/**
 * How far the world is shifted along one axis, in whole pixels of the canvas. Rounding the camera's place would make a
 * followed sprite hop, since that is rounded too. So it takes the sprite's own steps, for as long as those keep it near.
 */
export class Scroll {
  px = 0;
  private readonly subject: Subject;
  private exactPx = 0;
  private direction = 0;
  /** How far `px` may be from `exactPx`. */
  private slackPx = NEAREST_PX;
  private cameraStillMs = Infinity;

  constructor(axis: Axis) {
    this.subject = new Subject(axis);
  }

  /** Goes to the nearest pixel. */
  jump(exactPx: number): void {
    this.exactPx = exactPx;
    this.px = Math.round(exactPx);
    this.slackPx = NEAREST_PX;
    this.cameraStillMs = Infinity;
  }

  /** It never steps against the camera's motion, and stands still with the camera. Returns whether a sprite was found. */
  follow(exactPx: number, layer: Container, point: PointData, scale: number, elapsedMs: number): boolean {
    const { subject } = this;
    const move = exactPx - this.exactPx;
    this.exactPx = exactPx;
    this.direction = Math.sign(move) || this.direction;
    this.cameraStillMs = move === 0 ? this.cameraStillMs + elapsedMs : 0;
    subject.track(layer, point, scale, elapsedMs);
    const together = Math.max(this.cameraStillMs, subject.stillMs) < STOPPED_AFTER_MS;
    this.slackPx = together ? 1 + subject.grainPx / 2 : Math.max(NEAREST_PX, this.slackPx - Math.abs(move));
    if (together && subject.stepPx * this.direction < 0) this.px -= subject.stepPx;
    this.px = Math.max(Math.ceil(exactPx - this.slackPx), Math.min(this.px, Math.floor(exactPx + this.slackPx)));
    return subject.batch !== undefined;
  }
}
