import { CanvasRenderer } from 'pixi.js';

export const create = (): CanvasRenderer => new CanvasRenderer();
