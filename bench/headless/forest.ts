// A forest in flames. It takes the engine as a whole, so that this file also loads in a commit that has no reactions.
import * as engine from 'bulwark-engine';
import { startIdleGame } from './games.ts';

const TREES_APART_PX = 48;
const GROUND_PX = 100;
/** By then every crown is alight. */
const KINDLING_TICKS = 60;

export const hasReactions = 'COMMON_REACTIONS' in engine;

/** Trees of up to 70% of its height stand from side to side, and each is lit at its foot and in its crown. */
export function startForestFire(width: number, height: number) {
  const createForest = () => {
    const world = engine.createWorld({ seed: 1, width, height });
    const settings = { materials: engine.COMMON_MATERIALS, reactions: engine.COMMON_REACTIONS, open: { top: true } };
    const terrain = engine.addTerrain(world, settings);
    const footY = height - GROUND_PX;
    terrain.fillRect(0, footY, width, GROUND_PX, 'earth');
    for (let x = TREES_APART_PX / 2; x < width; x += TREES_APART_PX) {
      const topY = footY - (0.3 + 0.4 * world.random.fraction()) * height;
      terrain.fillLine(x, footY, x, topY, 6, 'wood');
      terrain.fillLine(x, topY + 150, x, topY, 34, { material: 'plant', onlyEmpty: true });
      for (const y of [footY - 10, topY + 180]) terrain.fillCircle(x + 8, y, 5, 'fire');
    }
    return engine.extendWorld(world, { terrain });
  };
  const game = startIdleGame(createForest, [engine.flowTerrain, engine.dropLoosePieces]);
  while (game.tick < KINDLING_TICKS) game.step();
  return game;
}
