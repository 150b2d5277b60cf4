// Drawing, on Pixi. Import this entry before a renderer of your own starts: it registers a texture uploader.
export { BitmapSprite } from './bitmap-sprite.ts';
export type { Field } from './fit.ts';
export type { RendererChoice } from './pick-renderer.ts';
export { SpriteBatch } from './sprite-batch.ts';
export { createStage, type Stage } from './stage.ts';
