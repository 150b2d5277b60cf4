// The columns are textures, and the vertex shader fetches each sprite's values by its index. Instancing would need no
// index buffer, but is many times slower on software renderers; points are square and limited in size.
import { type Container, Geometry, UniformGroup } from 'pixi.js';
import { ArrayTexture } from './array-texture.ts';
import { packColor } from './canvas-surface.ts';
import { ShadedMesh } from './shaded-mesh.ts';
import type { SpriteBatch, SpriteColumns, SpriteFrame } from './sprite-batch.ts';
import type { Way } from './two-way-container.ts';

/** The widest texture that WebGL2 guarantees. */
const COLUMN_TEXELS = 2048;
const ATLAS_CELLS_WIDE = 16;
const QUAD_CORNERS = [0, 1, 2, 2, 1, 3];

function shaderSource(columns: SpriteColumns): { name: string; vertex: string; fragment: string } {
  const read = (name: keyof SpriteColumns, otherwise: string): string =>
    columns[name] ? `texelFetch(u_${name}, at, 0).r` : otherwise;
  const samplers = Object.keys(columns).map((name) => `uniform sampler2D u_${name};`);
  const vertex = `
${samplers.join('\n')}
uniform vec2 uCell;
uniform vec2 uField;
uniform float uLag;
uniform float uFrameCount;
void main() {
  int sprite = gl_VertexID >> 2;
  ivec2 at = ivec2(sprite % ${COLUMN_TEXELS}, sprite / ${COLUMN_TEXELS});
  int frame = int(${read('frame', '')} * 255.0 + 0.5);
  vec2 speed = vec2(${read('speedX', '0.0')}, ${read('speedY', '0.0')});
  vec2 origin = floor(vec2(${read('x', '')}, ${read('y', '')}) - speed * uLag);
  bool shown = ${read('visible', '1.0')} > 0.0 && float(frame) < uFrameCount;
  vec2 corner = shown ? vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) : vec2(0.0);
  vec2 point = clamp(origin + corner * uCell, vec2(0.0), uField);
  vTexel = vec2(frame % ${ATLAS_CELLS_WIDE}, frame / ${ATLAS_CELLS_WIDE}) * uCell + point - origin;
  place(point);
}`;
  const fragment = `
uniform sampler2D uAtlas;
void main() {
  pixel = texelFetch(uAtlas, ivec2(vTexel), 0) * vTint;
}`;
  return { name: 'sprite-batch', vertex, fragment };
}

export class BatchWebglWay implements Way {
  readonly child: Container;
  private readonly batch: SpriteBatch;
  private readonly geometry: Geometry;
  private readonly shaded: ShadedMesh;
  private readonly uniforms: UniformGroup;
  private readonly changing: ArrayTexture[] = [];

  constructor(batch: SpriteBatch) {
    const { columns, frames, width, height, constant = [] } = batch.settings;
    const cellWidth = Math.max(...frames.map(({ mask }) => mask.width));
    const cellHeight = Math.max(...frames.map(({ mask }) => mask.height));
    const textures: Record<string, ArrayTexture> = { uAtlas: paintAtlas(frames, cellWidth, cellHeight) };
    for (const [name, column] of Object.entries(columns)) {
      const texture = new ArrayTexture(column, COLUMN_TEXELS, column instanceof Float32Array ? 'r32float' : 'r8unorm');
      textures[`u_${name}`] = texture;
      if (!constant.includes(name as keyof SpriteColumns)) this.changing.push(texture);
    }
    const indices = new Uint32Array(Math.max(1, columns.x.length) * QUAD_CORNERS.length);
    for (let i = 0; i < indices.length; i++) indices[i] = ((i / 6) << 2) + QUAD_CORNERS[i % 6];
    this.batch = batch;
    this.geometry = new Geometry({ attributes: {}, indexBuffer: indices });
    this.uniforms = new UniformGroup({
      uCell: { value: Float32Array.of(cellWidth, cellHeight), type: 'vec2<f32>' },
      uField: { value: Float32Array.of(width, height), type: 'vec2<f32>' },
      uLag: { value: 0, type: 'f32' },
      uFrameCount: { value: frames.length, type: 'f32' },
    });
    this.shaded = new ShadedMesh(this.geometry, shaderSource(columns), textures, this.uniforms);
    this.child = this.shaded.mesh;
  }

  get uploadedBytes(): number {
    return this.changing.reduce((sum, texture) => sum + texture.uploadedBytes, 0);
  }

  update(): void {
    const count = this.batch.drawnCount;
    // To Pixi, an index count of 0 means all of them.
    this.child.visible = count > 0;
    this.geometry.indexCount = count * QUAD_CORNERS.length;
    this.uniforms.uniforms.uLag = this.batch.lag;
    for (const texture of this.changing) texture.uploadFirst(count);
  }

  destroy(): void {
    this.shaded.destroy();
  }
}

function paintAtlas(frames: readonly SpriteFrame[], cellWidth: number, cellHeight: number): ArrayTexture {
  const width = cellWidth * Math.min(frames.length, ATLAS_CELLS_WIDE);
  const pixels = new Int32Array(width * cellHeight * Math.ceil(frames.length / ATLAS_CELLS_WIDE));
  frames.forEach(({ mask: { spans }, color }, index) => {
    const origin = Math.floor(index / ATLAS_CELLS_WIDE) * cellHeight * width + (index % ATLAS_CELLS_WIDE) * cellWidth;
    for (let i = 0; i < spans.length; i += 3) {
      const row = origin + spans[i] * width;
      pixels.fill(packColor(color), row + spans[i + 1], row + spans[i + 2]);
    }
  });
  return new ArrayTexture(new Uint8Array(pixels.buffer), width, 'rgba8unorm');
}
