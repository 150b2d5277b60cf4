// Sprite sheets, images and the masks made from them. It runs in plain Node, without Pixi or a DOM.
export { atlasSheet } from './atlas-sheet.ts';
export { decodePng } from './decode-png.ts';
export { gridSheet } from './grid-sheet.ts';
export { loadImage, loadSheet, loadSheets } from './load.ts';
export { maskSheet } from './mask-sheet.ts';
export { type AnimationClip, type Frame, Sheet } from './sheet.ts';
