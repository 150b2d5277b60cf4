// The headless engine: it runs in plain Node, without Pixi or a DOM.

export { OUT_OF_FIELD } from './ecs/contacts.ts';
export { despawn, entitiesWith, nextWith, spawn, spawnRun, spawnShield } from './ecs/entities.ts';
export type { GameEvent } from './ecs/events.ts';
export { Random } from './ecs/random.ts';
export { type Component, defineArray, defineBitmap, defineComponent, defineState } from './ecs/registry.ts';
export { simd } from './ecs/simd/simd.ts';
export { createWorld, extendWorld, type World } from './ecs/world.ts';
export { eraseFromShields, erode } from './systems/erosion.ts';
export { move } from './systems/movement.ts';
export { collidePixels } from './systems/pixel-collision.ts';
export { mergeTiles } from './systems/tiles/merge.ts';
export { settleTiles } from './systems/tiles/settle.ts';
export { createTileWorld, moveTile, spawnTile, type TileWorld, tileValue } from './systems/tiles/tile-world.ts';
export { wrapAround } from './systems/wrap-around.ts';
export { atan2Degrees, cosDegrees, sinDegrees } from './terrain/angles.ts';
export { Bitmap, type Hit, type Picture, type RgbaImage } from './terrain/bitmap.ts';
export { type Game, startGame } from './timeline/game.ts';
export { OptionError } from './timeline/options.ts';
export { REPLAY_LIMITS, ReplayError } from './timeline/replay/format.ts';
export { openReplay } from './timeline/replay/open.ts';
export { openReplayAsync } from './timeline/replay/open-async.ts';
export { parseReplay } from './timeline/replay/parse.ts';
export { defineRules, inOrder, type Rules, type System } from './timeline/rules.ts';
