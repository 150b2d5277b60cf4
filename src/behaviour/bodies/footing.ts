// How versions 1 and 2 met the ground. It carried only what rested on it, and no crate. A body was pushed out through
// anything, a bounce took its normal from all the ground nearby, and liquids took no notice of bodies.
import type { Bitmap } from '../../bitmap/bitmap.ts';
import { surfaceNormal } from '../../bitmap/surface.ts';
import type { World } from '../../ecs/world.ts';
import { Footing, type Moving, WAYS_OUT } from '../../systems/bodies/footing.ts';
import type { Vector } from '../../systems/bodies/touched-normal.ts';
import type { Terrain } from '../../terrain/terrain.ts';

/** The footing for a kind of body, under the world's behaviour. */
export function footingFor(world: World, kind: string, ground: Bitmap | Terrain): Footing {
  const Earlier = kind === 'Crate' ? UnmovingFooting : EarlierFooting;
  return new (world.registry.behaviour.version < 3 ? Earlier : Footing)(world, `bulwark.${kind}`, ground);
}

class EarlierFooting extends Footing {
  override follow(): void {
    this.findCorner();
  }

  override board(body: Moving, isRider: boolean): boolean {
    if (isRider) super.board(body, true);
    return false;
  }

  override pushOut(body: Moving, mask: Bitmap, most: number): boolean {
    for (let distance = 1; distance <= most; distance++) {
      for (let way = 0; way < WAYS_OUT.length; way += 2) {
        const x = body.x + distance * WAYS_OUT[way];
        const y = body.y + distance * WAYS_OUT[way + 1];
        if (this.overlaps(mask, x, y)) continue;
        body.x = x;
        body.y = y;
        return true;
      }
    }
    return false;
  }

  override normal(mask: Bitmap, x: number, y: number, _stepX: number, _stepY: number, normal: Vector): Vector {
    return surfaceNormal(this, mask, x, y, normal);
  }
}

class UnmovingFooting extends EarlierFooting {
  override follow(): void {}
}
