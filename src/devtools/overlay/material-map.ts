// Each material in one flat colour, whatever its pixels were painted, with a key that counts them.
import type { Rectangle } from 'pixi.js';
import { packColor } from '../../render/backend/pixels.ts';
import { terrainsOf } from '../../systems/terrain/add-terrain.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import type { LayerScene } from './layer-painters.ts';
import { tellApart } from './material-colors.ts';

/** A larger view is sampled more coarsely. */
const MOST_SAMPLES = 400_000;
const LINE_PX = 16;
const KEY_WIDTH_PX = 150;

export function paintMaterials(context: CanvasRenderingContext2D, { world, view }: LayerScene): void {
  const key = terrainsOf(world).flatMap((terrain) => {
    const shown = tellApart(Object.values(terrain.materials).map(({ color }) => color));
    paintMap(context, terrain, shown, view);
    return Object.keys(terrain.materials).map((name, i) => [`${name} ${terrain.count(name)}`, shown[i]] as const);
  });
  context.save();
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  Object.assign(context, { font: '12px monospace', textBaseline: 'middle' });
  for (const [line, [text, color]] of key.entries()) {
    context.fillStyle = '#000c';
    context.fillRect(0, line * LINE_PX, KEY_WIDTH_PX, LINE_PX);
    context.fillStyle = '#fff';
    context.fillText(text, LINE_PX + 2, (line + 0.5) * LINE_PX);
    context.fillStyle = `#${color.toString(16).padStart(6, '0')}`;
    context.fillRect(3, line * LINE_PX + 3, LINE_PX - 6, LINE_PX - 6);
  }
  context.restore();
}

function paintMap(context: CanvasRenderingContext2D, terrain: Terrain, shown: number[], view: Rectangle): void {
  const [left, top] = [Math.max(Math.floor(view.x) - terrain.x, 0), Math.max(Math.floor(view.y) - terrain.y, 0)];
  const across = Math.min(view.right - terrain.x, terrain.width) - left;
  const down = Math.min(view.bottom - terrain.y, terrain.height) - top;
  if (!(across > 0 && down > 0)) return;
  const step = Math.ceil(Math.sqrt((across * down) / MOST_SAMPLES));
  const image = new ImageData(Math.ceil(across / step), Math.ceil(down / step));
  const names = Object.keys(terrain.materials);
  const colors = new Int32Array(256).map((_, code) => {
    const name = terrain.materialOf(code);
    return name === null ? 0 : packColor(shown[names.indexOf(name)]);
  });
  const { width, height } = image;
  const { pixels, stride } = terrain;
  const samples = new Int32Array(image.data.buffer);
  for (let y = 0; y < height; y++) {
    const row = (top + y * step) * stride + left;
    for (let x = 0; x < width; x++) samples[y * width + x] = colors[pixels[row + x * step]];
  }
  const map = new OffscreenCanvas(width, height);
  map.getContext('2d')?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(map, terrain.x + left, terrain.y + top, width * step, height * step);
}
