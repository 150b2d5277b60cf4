import { PaletteWithoutPicture, quantiseImage } from '../../behaviour/ground/few-colors.ts';
import { ForgetfulPieces } from '../../behaviour/ground/first-pieces.ts';
import { FlowWithoutSpeed } from '../../behaviour/ground/flow.ts';
import { requireWhole } from '../../bitmap/ranges.ts';
import { MAX_SIDE_PX } from '../../bitmap/raster.ts';
import { spawn } from '../../ecs/entities.ts';
import { addFeature, type Feature, featureOf } from '../../ecs/state/features.ts';
import { addPart } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import { Flow } from '../../terrain/flow/flow.ts';
import { FlowMemory } from '../../terrain/flow/flow-memory.ts';
import { type Material, sortMaterials } from '../../terrain/materials.ts';
import { type FallSettings, LoosePieces } from '../../terrain/pieces/loose-pieces.ts';
import { Chemistry, type Reaction } from '../../terrain/reactions/chemistry.ts';
import { Reactions } from '../../terrain/reactions/reactions.ts';
import { MatterGrid, type OpenEdges } from '../../terrain/storage/grid.ts';
import { MatterChunks } from '../../terrain/storage/matter-chunks.ts';
import { Palette } from '../../terrain/storage/palette.ts';
import { PictureChunks } from '../../terrain/storage/picture-chunks.ts';
import { savedPixels } from '../../terrain/storage/saved-pixels.ts';
import { MAX_SPRAY } from '../../terrain/storage/spray.ts';
import { Terrain } from '../../terrain/terrain.ts';
import { TerrainLevels } from './levels.ts';

/** What {@link addTerrain} takes. */
export interface TerrainSettings<Name extends string = string> extends FallSettings {
  /** `width` and `height` are its size in pixels, up to 4096. They are the world's if left out. */
  readonly width?: number;
  readonly height?: number;
  /** From 1 to 63 materials, by name. */
  readonly materials: Readonly<Record<Name, Material<NoInfer<Name>>>>;
  /** What pixels that touch become. `flowTerrain` carries these out, and the materials' own burning and decay. */
  readonly reactions?: readonly Reaction<NoInfer<Name>>[];
  /** The sides and the bottom are walls, and the top keeps gases in, unless they are opened; `true` opens all. What leaves by an open edge is gone. */
  readonly open?: boolean | Partial<OpenEdges>;
  /** False keeps WebAssembly out, for a content security policy that would report it. The results are the same. */
  readonly simd?: boolean;
}

const TERRAINS: Feature<readonly Terrain[]> = 'terrains';
const NONE: readonly Terrain[] = [];

/**
 * Adds empty ground of up to 63 materials at the field's top left, and returns it. It is part of the game's state,
 * stops projectiles, and erodes by hardness. Call it in the rules' `createWorld`. A world may have several, and each
 * takes one entity.
 *
 * Nothing in it moves unless the rules run {@link flowTerrain} and {@link dropLoosePieces}.
 * @example
 * ```ts
 * const ground = addTerrain(world, {
 *   materials: { earth: { color: 0x8a5a2b }, water: { color: 0x3070e0, flow: 'liquid' } },
 * });
 * ground.fillRect(0, 200, world.width, 100, 'earth');
 * ```
 */
export function addTerrain<Name extends string>(world: World, settings: TerrainSettings<Name>): Terrain<Name> {
  const { width = world.width, height = world.height, open = false, simd = true } = settings;
  requireWhole("A terrain's width", width, 1, MAX_SIDE_PX);
  requireWhole("A terrain's height", height, 1, MAX_SIDE_PX);
  const materials = sortMaterials(settings.materials);
  const chemistry = new Chemistry(materials, settings.reactions ?? []);
  const { sides = open === true, bottom = open === true, top = open === true } = typeof open === 'boolean' ? {} : open;
  const flows = materials.some(({ flow }) => flow);
  const wakes = flows || chemistry.changes.length > 0;
  const memory = new FlowMemory(width, height, materials, simd && wakes);
  const isEarlier = world.registry.behaviour.version < 3;
  const palette = new (isEarlier ? PaletteWithoutPicture : Palette)(materials);
  const maxSpray = flows && !isEarlier ? Math.min(4 * Math.ceil((width * height) / 4), MAX_SPRAY) : 0;
  const edges = { sides, bottom, top };
  const grid = new MatterGrid(width, height, materials, edges, memory.pixels, palette, { wakes, maxSpray });
  const reactions = new Reactions(grid, chemistry);
  const mover = isEarlier ? new FlowWithoutSpeed(grid, memory) : new Flow(grid, memory, reactions);
  const loose = new (isEarlier ? ForgetfulPieces : LoosePieces)(grid, settings);
  const entity = spawn(world, world.Shield, world.Position);
  const terrain = new Terrain<Name>(world, entity, grid, { memory, mover, reactions, loose });
  terrain.allowsSimd = simd;
  if (isEarlier) terrain.writeImage = quantiseImage;
  world.Shield.bitmap[entity] = world.bitmaps.push(terrain.solids) - 1;
  register(world, `bulwark.terrain.${terrainsOf(world).length}`, terrain, memory);
  addFeature(world, TERRAINS, [...terrainsOf(world), terrain]);
  return terrain;
}

/** The terrains of a world, in the order in which they were added. */
export function terrainsOf(world: World): readonly Terrain[] {
  return featureOf(world, TERRAINS) ?? NONE;
}

function register(world: World, name: string, terrain: Terrain, memory: FlowMemory): void {
  const { grid, loose } = terrain;
  const chunks = new MatterChunks(grid, memory);
  addPart(world, `${name}.pixels`, chunks.hashes, {
    beforeRead: () => chunks.updateHashes(),
    chunks,
    saved: savedPixels(grid),
    keeper: terrain,
  });
  const { palette, totals, counters, flags, cuts } = grid;
  const arrays = { palette: palette.rgba, banks: palette.owners, totals, counters, flags, cuts };
  for (const [field, array] of Object.entries(arrays)) addPart(world, `${name}.${field}`, array);
  for (const [field, part] of Object.entries(loose.parts)) {
    const used = [0, 0];
    addPart(world, `${name}.${field}`, part.numbers, { rowsInUse: () => used.fill(part.length, 1) });
  }
  const picture = new PictureChunks(grid);
  addPart(world, `${name}.picture`, picture.hash, {
    beforeRead: () => picture.updateHash(),
    chunks: picture,
    saved: picture.saved,
  });
  registerMotion(world, name, terrain);
  terrain.levels = new TerrainLevels(world, name, [chunks, picture]);
}

function registerMotion(world: World, name: string, { grid: { spray }, mover: { waves } }: Terrain): void {
  const used = [0, 0];
  if (spray.code.length === 0) return;
  addPart(world, `${name}.spray`, spray.used, { afterWrite: () => spray.forgetRows() });
  for (const column of ['x', 'y', 'speedX', 'speedY', 'code'] as const)
    addPart(world, `${name}.spray.${column}`, spray[column], { rowsInUse: () => used.fill(spray.count, 1) });
  if (!waves) return;
  const { records, stirs } = waves;
  addPart(world, `${name}.waves`, records.numbers, {
    rowsInUse: () => used.fill(records.length, 1),
    afterWrite: () => records.forgetColumns(),
  });
  addPart(world, `${name}.stirs`, stirs.numbers, { rowsInUse: () => used.fill(stirs.length, 1) });
}
