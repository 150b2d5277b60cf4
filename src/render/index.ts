// Drawing, on Pixi. Import this entry before a renderer of your own starts: it registers an uploader and a mask.
import './set-up-pixi.ts';

export type { SpriteColumns } from './batch/columns.ts';
export { RopeSprite } from './batch/rope-sprite.ts';
export { SpriteBatch } from './batch/sprite-batch.ts';
export { SpriteList } from './batch/sprite-list.ts';
export { Camera } from './camera/camera.ts';
export type { Field } from './fit.ts';
export { BitmapSprite } from './ground/bitmap-sprite.ts';
export { TerrainSprite } from './ground/terrain-sprite.ts';
export { type ParticleSettings, Particles } from './particles.ts';
export type { RendererChoice } from './pick-renderer.ts';
export { fromSpritesheet, toSpritesheet } from './pixi-sheets.ts';
export { createStage, type Stage } from './stage.ts';
export type { ParticleStream } from './stream-source.ts';
export type { Font } from './text/font.ts';
export { PixelText } from './text/pixel-text.ts';
