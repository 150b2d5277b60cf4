// Each material in one flat colour, whatever its pixels were painted, with a key that counts them.
import { packColor } from '../../render/backend/pixels.ts';
import { terrainsOf } from '../../systems/terrain/add-terrain.ts';
import type { Terrain } from '../../terrain/matter/terrain.ts';
import type { LayerScene } from './layer-painters.ts';

/** Far apart, since a game's own colours may be alike, and dark enough for the other layers to show on. */
const COLORS = [
  0x2f6fe0, 0xc9a21f, 0xc2344f, 0x6b4526, 0x8f4fd0, 0x1f9a9a, 0xd96a14, 0x70707c, 0x6f7f1a, 0xd977b0, 0x14504a,
  0x3a2c9c, 0x23803c, 0x6e1236, 0xb8b0a0,
];
/** A larger view is sampled more coarsely. */
const MOST_SAMPLES = 400_000;
const LINE_PX = 16;
const KEY_WIDTH_PX = 150;

export function paintMaterials(context: CanvasRenderingContext2D, { world, view }: LayerScene): void {
  const terrains = terrainsOf(world);
  for (const terrain of terrains) paintMap(context, terrain, view);
  const key = terrains.flatMap((terrain) =>
    Object.keys(terrain.materials).map((name, index) => [`${name} ${terrain.count(name)}`, COLORS[index]] as const),
  );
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

function paintMap(context: CanvasRenderingContext2D, terrain: Terrain, view: LayerScene['view']): void {
  const [left, top] = [Math.max(Math.floor(view.x) - terrain.x, 0), Math.max(Math.floor(view.y) - terrain.y, 0)];
  const across = Math.min(view.x + view.width - terrain.x, terrain.width) - left;
  const down = Math.min(view.y + view.height - terrain.y, terrain.height) - top;
  if (!(across > 0 && down > 0)) return;
  const step = Math.ceil(Math.sqrt((across * down) / MOST_SAMPLES));
  const image = new ImageData(Math.ceil(across / step), Math.ceil(down / step));
  const names = Object.keys(terrain.materials);
  const colors = new Int32Array(256).map((_, code) => {
    const name = terrain.materialOf(code);
    return name === null ? 0 : packColor(COLORS[names.indexOf(name)]);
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
