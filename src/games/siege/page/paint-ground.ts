// The paint on the ground. It belongs to the view, so a stored game has it too.
import { patterns, type Terrain } from 'bulwark-engine';
import { TerrainSprite } from 'bulwark-engine/render';

const { clouds, layers, stones } = patterns;

export function paintGround(ground: Terrain): TerrainSprite {
  const soil = clouds([0x4a2a2c, 0x6e4034, 0x8c5a3c], { size: 46 });
  return new TerrainSprite(ground, {
    edges: true,
    textures: {
      earth: stones([0x3c2c3c, 0x7a6068, 0xb09488], { size: 17, among: soil }),
      stone: stones([0x1e1c38, 0x3c4060, 0x66709a], { size: 22, seed: 1 }),
      // The first edition has none.
      ...(ground.materials.basalt && { basalt: layers([0x3e4468, 0x5c688e, 0x8894bc], { size: 14, seed: 2 }) }),
      rock: stones([0x0e0c20, 0x22203e, 0x403a6c], { size: 13, seed: 3 }),
    },
  });
}
