import { Container, type DestroyOptions } from 'pixi.js';
import type { Terrain } from '../../terrain/terrain.ts';
import { GroundContainer } from './ground-container.ts';
import { TerrainLook } from './terrain-look.ts';

/**
 * A Pixi container that shows a terrain where it is in the world, with lit edges, grain and wet liquids. It follows the
 * terrain by itself: what changed since the last render is all that is uploaded.
 * @example
 * ```ts
 * camera.world.addChild(new TerrainSprite(terrain));
 * ```
 */
export class TerrainSprite extends Container {
  /** The terrain that it shows. */
  readonly terrain: Terrain;
  /** A child moves with the terrain, so that this container's transform stays free for its user. */
  private readonly picture: GroundContainer;

  /** Needs no settings, since the colours are the terrain's. */
  constructor(terrain: Terrain) {
    super();
    if (!terrain?.palette)
      throw new TypeError('A TerrainSprite shows what addTerrain returns. Use a BitmapSprite for a Bitmap.');
    this.terrain = terrain;
    this.picture = this.addChild(new GroundContainer(new TerrainLook(terrain)));
    const follow = (): void => void this.picture.position.set(terrain.x, terrain.y);
    follow();
    this.picture.onRender = follow;
  }

  /** How many bytes it has sent so far: to the GPU, or to a canvas under Pixi's Canvas renderer. */
  get uploadedBytes(): number {
    return this.picture.uploadedBytes;
  }

  /** Frees its textures too. */
  override destroy(options?: DestroyOptions): void {
    this.picture.destroy();
    super.destroy(options);
  }
}
