// An empty page with the engine's public entries and Pixi as globals, and a few helpers, for tests that bring a scene.
import * as engine from 'bulwark-engine';
import * as online from 'bulwark-engine/online';
import * as render from 'bulwark-engine/render';
import * as runtime from 'bulwark-engine/runtime';
import * as sheets from 'bulwark-engine/sheets';
import { BlurFilter, ColorMatrixFilter, Container, Sprite, Texture, WebGLRenderer } from 'pixi.js';
import { scrub } from '../../../src/runtime/player/time-travel.ts';

function addHost(width, height, parent = document.body) {
  const host = parent.appendChild(document.createElement('div'));
  Object.assign(host.style, { width: `${width}px`, height: `${height}px` });
  return host;
}

/** 'webgl1' stands for every renderer that has a GPU and no WebGL2, and gets only as much of a stage as tests use. */
async function openStage(kind, width, height, field = {}) {
  const host = addHost(width, height);
  if (kind !== 'webgl1') return render.createStage(host, { width, height, background: 0, ...field }, kind);
  const [renderer, root] = [new WebGLRenderer(), new Container()];
  await renderer.init({ width, height, preferWebGLVersion: 1, background: field.background ?? 0 });
  return { renderer, root, canvas: host.appendChild(renderer.canvas), render: () => renderer.render(root) };
}

/** Renders, and gives the picture, with `at(x, y)` as 0xRRGGBB. */
function shoot(stage) {
  stage.render();
  const { width, height } = stage.canvas;
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.drawImage(stage.canvas, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const view = new DataView(data.buffer);
  return { width, height, data, at: (x, y) => view.getUint32((Math.floor(y) * width + Math.floor(x)) * 4) >>> 8 };
}

/** An image from a function that gives each pixel as [r, g, b, a]. */
function paint(width, height, pixelAt) {
  const image = new ImageData(width, height);
  for (let i = 0; i < width * height; i++) image.data.set(pixelAt(i % width, Math.floor(i / width)), 4 * i);
  return image;
}

/** Rules that do nothing, but for their world. */
const IDLE_RULES = { id: 'idle', version: 1, encode: () => 0, inputLimit: 1, systems: [], describe: () => ({}) };

Object.assign(window, engine, online, render, runtime, sheets, { addHost, openStage, shoot, paint, scrub, IDLE_RULES });
Object.assign(window, { BlurFilter, ColorMatrixFilter, Container, Sprite, Texture, workbenchReady: true });
