// The three tools: where each acts, and what it does.
import { Bitmap, buildBodyGrid } from 'bulwark-engine';
import { SHIELD } from '../../../assets/arcade/shield.ts';
import { blastCrater, hurtFoeAt } from './harm.ts';
import { cragStands } from './landscape.ts';
import { landingAt } from './tiles.ts';
import { TOOLS, type ToolName } from './tuning.ts';
import { LAYER, type SiegeWorld } from './world.ts';

/** An event names a tool by its index here. */
export const TOOL_NAMES = Object.keys(TOOLS) as ToolName[];

const { enlargement } = TOOLS.shield;
export const SHIELD_MASK: Bitmap = Bitmap.fromPicture(
  SHIELD.flatMap((row) => Array(enlargement).fill(row.replace(/./g, (pixel) => pixel.repeat(enlargement)))),
);

/**
 * Where a tool acts when it is aimed at (x, y). A shield and sand stay above whatever stands there. A dig near the stem of
 * the crag takes all of it, or the cap would come to rest on the stump.
 */
export function toolPlace(world: SiegeWorld, tool: ToolName, x: number, y: number): { x: number; y: number } {
  if (tool !== 'dig') return { x, y: Math.max(Math.min(y, landingAt(world, x).y - TOOLS[tool].clearancePx), 0) };
  const { crag } = world.landmarks;
  const isNear = Math.max(Math.abs(x - crag.x), Math.abs(y - crag.y)) < TOOLS.dig.stemSnapPx;
  return isNear && cragStands(world) ? crag : { x, y };
}

export function shieldBitmap({ bitmaps, Shield }: SiegeWorld, shield: number): Bitmap {
  return bitmaps[Shield.bitmap[shield]];
}

/** With all the shields in use, the most worn one is taken. */
export function raiseShield(world: SiegeWorld, x: number, y: number): void {
  const left = (shield: number): number => shieldBitmap(world, shield).count();
  const shield = world.shields.reduce((most, other) => (left(other) < left(most) ? other : most));
  shieldBitmap(world, shield).stamp(SHIELD_MASK, 0, 0);
  world.Position.x[shield] = Math.round(x - SHIELD_MASK.width / 2);
  world.Position.y[shield] = Math.round(y - SHIELD_MASK.height / 2);
}

/** It also kills any mole that it lays bare. */
function dig(world: SiegeWorld, x: number, y: number): void {
  const { radiusPx, power } = TOOLS.dig;
  blastCrater(world, world.ground, x, y, radiusPx, power);
  for (const { entity, row } of buildBodyGrid(world).inCircle(x, y, radiusPx, { only: LAYER.foe })) {
    if (entity === world.foes.mole.entity) hurtFoeAt(world, entity, row, Number.POSITIVE_INFINITY);
  }
}

/** Does nothing while the tool recharges. Emits `toolUsed(tool, x, y)`. */
export function useTool(world: SiegeWorld, tool: ToolName, aimedX: number, aimedY: number): void {
  if (world.recharge[tool] > 0) return;
  const { x, y } = toolPlace(world, tool, aimedX, aimedY);
  world.recharge[tool] = TOOLS[tool].rechargeTicks;
  world.events.emit('toolUsed', TOOL_NAMES.indexOf(tool), x, y);
  if (tool === 'dig') dig(world, x, y);
  else if (tool === 'sand') Object.assign(world.pour, { x, y, ticks: TOOLS.sand.pourTicks });
  else {
    raiseShield(world, x, y);
    world.deeds.shields++;
  }
}
