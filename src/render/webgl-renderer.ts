// A module of its own, so that a bundler can leave this renderer out of the download of those who get the other.
import { type Renderer, WebGLRenderer } from 'pixi.js';

export function createRenderer(): Renderer {
  return new WebGLRenderer();
}
