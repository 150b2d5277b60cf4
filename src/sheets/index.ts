// Sprite sheets, images and the masks made from them. It runs in plain Node, without Pixi or a DOM.
export { atlasSheet } from './atlas-sheet.ts';
export { decodePng } from './decode-png.ts';
export type { LoadOptions } from './fetch-file.ts';
export { type GridOptions, gridSheet } from './grid-sheet.ts';
export { loadImage, loadSheet, loadSheets, type SheetFiles } from './load.ts';
export { maskSheet } from './mask-sheet.ts';
export { type Animation, type Clip, type Frame, Sheet, type SheetOptions } from './sheet.ts';
