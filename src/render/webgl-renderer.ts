// A module of its own, so that a bundler can leave this renderer out of the download of those who get the other.
export { WebGLRenderer as Renderer } from 'pixi.js';
