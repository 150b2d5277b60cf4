import { Container, type DestroyOptions } from 'pixi.js';
import type { Pattern } from '../../terrain/pattern.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import { BackWallLook } from './back-wall.ts';
import { Dressing } from './dressing.ts';
import { GroundContainer } from './ground-container.ts';
import { HAZE, HazeLook, hazeBytesOf, LIGHT } from './haze-look.ts';
import type { Look } from './look.ts';
import { PieceSprites } from './piece-sprites.ts';
import { ShownCodes } from './shown-codes.ts';
import { TerrainLook } from './terrain-look.ts';

/** What `new TerrainSprite` takes. None of it touches the game's state. */
export interface TerrainSpriteSettings {
  /** Whether ground is speckled. If it is left out, all is but painted ground, which then looks like its picture. */
  grain?: boolean;
  /** Whether edges are lit and shaded, and liquids have a surface. If it is left out, all but painted ground's are. */
  edges?: boolean;
  /**
   * Whether the level shows in shadow where its ground has gone, or the materials behind which it does. It is false if
   * left out, and takes five bytes a pixel.
   */
  backWall?: boolean | readonly string[];
  /** Whether gases have a haze, and what glows lights what is near. It is true if left out. */
  glow?: boolean;
  /** Patterns for fixed materials, by name. They show wherever such matter has not been given a colour of its own. */
  textures?: Readonly<Record<string, Pattern | undefined>>;
}

/**
 * A Pixi container that shows a terrain where it is in the world, with lit edges, grain, wet liquids, spray, gases, light and
 * the pieces that tumble. It follows the terrain by itself: what changed since the last render is all that is uploaded.
 * @example
 * ```ts
 * camera.world.addChild(new TerrainSprite(terrain, { backWall: true }));
 * ```
 */
export class TerrainSprite extends Container {
  /** The terrain that it shows. */
  readonly terrain: Terrain;
  /** A child moves with the terrain, so that this container's transform stays free for its user. */
  private readonly layers = this.addChild(new Container<GroundContainer | PieceSprites>());

  /** Needs no settings, since the colours are the terrain's. */
  constructor(terrain: Terrain, { grain, edges, backWall, glow = true, textures }: TerrainSpriteSettings = {}) {
    super();
    if (!terrain?.palette)
      throw new TypeError('A TerrainSprite shows what addTerrain returns. Use a BitmapSprite for a Bitmap.');
    const { layers } = this;
    const spreads = [HAZE, LIGHT].filter(({ from }) => glow && terrain.grid.materials.some(from));
    const codes = new ShownCodes(
      terrain,
      spreads.reduce((bytes, spread) => bytes + hazeBytesOf(terrain, spread), 0),
    );
    const dressing = textures && new Dressing(terrain, textures);
    this.terrain = terrain;
    const add = (look: Look, cellShift = 0): Container => {
      const layer = layers.addChild(new GroundContainer(look));
      layer.scale.set(1 << cellShift);
      return layer;
    };
    if (backWall) add(new BackWallLook(terrain, backWall === true ? Object.keys(terrain.materials) : backWall));
    if (spreads.includes(HAZE)) add(new HazeLook(terrain, codes, HAZE), HAZE.cellShift);
    add(new TerrainLook(terrain, codes, { grain, edges }, dressing));
    const pieces = terrain.loose.tumbler && layers.addChild(new PieceSprites(terrain));
    if (spreads.includes(LIGHT)) add(new HazeLook(terrain, codes, LIGHT), LIGHT.cellShift).blendMode = 'add';
    const follow = (): void => {
      layers.position.set(terrain.x, terrain.y);
      codes.update();
      pieces?.follow();
    };
    follow();
    layers.onRender = follow;
  }

  /** How many bytes it has sent so far: to the GPU, or to a canvas under Pixi's Canvas renderer. */
  get uploadedBytes(): number {
    return this.layers.children.reduce((sum, layer) => sum + layer.uploadedBytes, 0);
  }

  /** Frees its textures too. */
  override destroy(options?: DestroyOptions): void {
    this.layers.destroy({ children: true });
    super.destroy(options);
  }
}
