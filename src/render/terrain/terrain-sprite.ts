import { Container, type DestroyOptions, type Rectangle, type Renderer } from 'pixi.js';
import type { Terrain } from '../../terrain/matter/terrain.ts';
import { type Backend, BackendContainer, isWebgl2 } from '../backend/backend-container.ts';
import { TerrainCanvasBackend } from './canvas-backend.ts';
import { Shading } from './shading.ts';
import { TerrainWebglBackend } from './webgl-backend.ts';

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
  private readonly picture: TerrainPicture;

  /** Needs no settings, since the colours are the terrain's. */
  constructor(terrain: Terrain) {
    super();
    if (!terrain?.palette)
      throw new TypeError('A TerrainSprite shows what addTerrain returns. Use a BitmapSprite for a Bitmap.');
    this.terrain = terrain;
    this.picture = this.addChild(new TerrainPicture(terrain));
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

class TerrainPicture extends BackendContainer {
  private readonly terrain: Terrain;
  private readonly shading: Shading;

  constructor(terrain: Terrain) {
    super(terrain.width, terrain.height);
    this.terrain = terrain;
    this.shading = new Shading(terrain);
    this.position.set(terrain.x, terrain.y);
    this.onRender = () => this.position.set(terrain.x, terrain.y);
  }

  protected override beforeUpdate(): void {
    this.shading.update();
  }

  protected createBackend(renderer: Renderer): Backend {
    return isWebgl2(renderer)
      ? new TerrainWebglBackend(renderer, this.terrain, this.shading)
      : new TerrainCanvasBackend(renderer, this, this.box as Rectangle, this.terrain, this.shading);
  }
}
