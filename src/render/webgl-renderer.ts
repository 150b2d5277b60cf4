// Each renderer is a module of its own, so that a player downloads only the one in use.
import { WebGLRenderer } from 'pixi.js';

export const create = (): WebGLRenderer => new WebGLRenderer();
