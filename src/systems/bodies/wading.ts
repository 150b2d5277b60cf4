// A body in liquid, of whatever kind: the current that it feels, and the ripples that it makes. Boxes are in the field, and
// speeds are as the terrain sees them.
import type { Terrain } from '../../terrain/terrain.ts';

/** A weaker current moves nothing, so that ripples leave bodies where they are. */
const LEAST_CURRENT_PX = 0.25;
/**
 * A body stirs nothing unless it goes this fast across, or downwards. One that bobs would otherwise dig a hollow as it sinks and
 * raise a hill as it rises, and so bob for ever.
 */
const LEAST_STIR_PX = 0.5;
const LEAST_PLUNGE_PX = 2;
/** The current is read this far to each side, where less of it is the body's own wake. */
const BESIDE_PX = 3;

export class Wading {
  private readonly terrain: Terrain;

  constructor(terrain: Terrain) {
    this.terrain = terrain;
  }

  /** Whether any liquid of the terrain moves. */
  get hasCurrents(): boolean {
    return (this.terrain.mover.waves?.records.count ?? 0) > 0;
  }

  /** The speed across with which the liquid would take a box along. It is less for one that stands partly out of it. */
  currentOn(x: number, y: number, width: number, height: number): number {
    const { terrain } = this;
    if (!this.hasCurrents || !this.isWet(x, y, width, height)) return 0;
    let sum = 0;
    for (let third = 0; third < 3; third++) {
      const row = y + (height * (third + 0.5)) / 3;
      sum += terrain.currentAt(x - BESIDE_PX, row) + terrain.currentAt(x + width - 1 + BESIDE_PX, row);
    }
    return Math.sign(sum) * Math.max(Math.abs(sum / 6) - LEAST_CURRENT_PX, 0);
  }

  /** Tells the liquid of a box that moves through it. One that only drifts along stirs nothing. */
  stir(x: number, y: number, width: number, height: number, speedX: number, speedY: number): void {
    const { terrain } = this;
    const isFalling = speedY >= LEAST_PLUNGE_PX;
    if (!(isFalling || Math.abs(speedX) >= LEAST_STIR_PX) || !this.isWet(x, y, width, height)) return;
    if (isFalling || Math.abs(speedX - terrain.currentAt(x + width / 2, y + height - 1)) >= LEAST_STIR_PX)
      terrain.stir(x, y, width, height, speedX, isFalling ? speedY : 0);
  }

  /** It goes by the bottom, the middle and the top of the box's middle column. */
  private isWet(x: number, y: number, width: number, height: number): boolean {
    const { grid, x: left, y: top } = this.terrain;
    for (let half = 2; half >= 0; half--) {
      const code = grid.codeAt(x + width / 2 - left, y + ((height - 1) * half) / 2 - top);
      if (code >= grid.liquidFrom && code < grid.solidFrom) return true;
    }
    return false;
  }
}
