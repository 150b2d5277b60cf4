import { Sprite } from 'pixi.js';
import type { Geometry } from './geometry.ts';

/** A part of an animation. `apply` gets the progress, from 0 before it starts to 1 once it is over. */
interface Act {
  readonly startMs: number;
  readonly ms: number;
  apply(progress: number): void;
}

const SHAKES = 3;
const SHAKE_PER_TILE = 0.09;
const POP_SWELL = 0.16;

/** One tile on the screen. It knows where the tile has ended up, and acts out how it got there. */
export class TileActor {
  readonly sprite = new Sprite();
  /** The rank to show at this moment. */
  shownRank: number;
  private readonly geometry: Geometry;
  private cell: number;
  private rank: number;
  private acts: Act[] = [];

  constructor(geometry: Geometry, cell: number, rank: number) {
    this.geometry = geometry;
    this.cell = cell;
    this.rank = this.shownRank = rank;
    this.sprite.anchor.set(0.5);
  }

  slide(to: number, startMs: number, ms: number): void {
    this.travel(to, startMs, ms, (progress) => (1 - progress) ** 2);
  }

  fall(to: number, startMs: number, ms: number): void {
    this.travel(to, startMs, ms, (progress) => 1 - progress ** 2);
  }

  dropFromCeiling(startMs: number, ms: number): void {
    const heightPx = this.geometry.top(this.cell) + this.geometry.pitchPx;
    this.add(startMs, ms, (progress) => {
      this.sprite.y -= heightPx * (1 - progress ** 2);
    });
  }

  grow(startMs: number, ms: number): void {
    this.add(startMs, ms, (progress) => this.sprite.scale.set(1 - (1 - progress) ** 2));
  }

  /** Takes on a new rank with a swell. */
  pop(rank: number, startMs: number, ms: number): void {
    const before = this.rank;
    this.rank = rank;
    this.add(startMs, ms, (progress) => {
      if (progress === 0) this.shownRank = before;
      this.sprite.scale.set(1 + POP_SWELL * 4 * progress * (1 - progress));
    });
  }

  vanish(atMs: number): void {
    this.add(atMs, 1, (progress) => {
      this.sprite.visible = progress === 0;
    });
  }

  shake(ms: number): void {
    this.add(0, ms, (progress) => {
      this.sprite.x +=
        Math.sin(progress * SHAKES * 2 * Math.PI) * (1 - progress) * this.geometry.tilePx * SHAKE_PER_TILE;
    });
  }

  finish(): void {
    this.acts = [];
  }

  /** Places the sprite as it is `elapsedMs` into the animation. Returns whether there is more to come. */
  pose(elapsedMs: number): boolean {
    const { sprite, geometry } = this;
    sprite.position.set(geometry.left(this.cell) + geometry.tilePx / 2, geometry.top(this.cell) + geometry.tilePx / 2);
    sprite.scale.set(1);
    this.shownRank = this.rank;
    let unfinished = false;
    for (const { startMs, ms, apply } of this.acts) {
      apply(Math.max(0, Math.min((elapsedMs - startMs) / ms, 1)));
      unfinished ||= elapsedMs < startMs + ms;
    }
    return unfinished;
  }

  private travel(to: number, startMs: number, ms: number, remaining: (progress: number) => number): void {
    const { geometry, sprite } = this;
    const [dx, dy] = [geometry.left(to) - geometry.left(this.cell), geometry.top(to) - geometry.top(this.cell)];
    this.cell = to;
    this.add(startMs, ms, (progress) => {
      sprite.x -= dx * remaining(progress);
      sprite.y -= dy * remaining(progress);
    });
  }

  private add(startMs: number, ms: number, apply: Act['apply']): void {
    this.acts.push({ startMs, ms, apply });
  }
}
