// A forest in flames. It takes the engine as a whole, so that this file also loads in a commit that has no reactions.
import * as engine from 'bulwark-engine';
import { startIdleGame } from './games.ts';

const TREES_APART_PX = 48;
const GROUND_PX = 100;
/** By then every crown is alight. */
const KINDLING_TICKS = 60;

export const hasReactions = 'COMMON_REACTIONS' in engine;

/** Trees of 150 to 290 pixels stand from side to side. Those left of `litPx` are lit at their feet and in their crowns. */
export function startForestFire(width: number, height: number, litPx: number) {
  const createForest = () => {
    const world = engine.createWorld({ seed: 1, width, height });
    const settings = { materials: engine.COMMON_MATERIALS, reactions: engine.COMMON_REACTIONS, open: { top: true } };
    const terrain = engine.addTerrain(world, settings);
    const footY = height - GROUND_PX;
    terrain.fillRect(0, footY, width, GROUND_PX, 'earth');
    for (let x = TREES_APART_PX / 2; x < width; x += TREES_APART_PX) {
      const topY = footY - 120 - world.random.below(140);
      terrain.fillLine(x, footY, x, topY, 4, 'wood');
      terrain.fillLine(x, topY + 50, x, topY, 26, { material: 'plant', onlyEmpty: true });
      for (const y of x < litPx ? [footY - 10, topY + 72] : []) terrain.fillCircle(x + 8, y, 5, 'fire');
    }
    return engine.extendWorld(world, { terrain });
  };
  const game = startIdleGame(createForest, [engine.flowTerrain, engine.dropLoosePieces]);
  while (game.tick < KINDLING_TICKS) game.step();
  return game;
}
