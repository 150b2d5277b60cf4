import { type Container, Geometry, type WebGLRenderer } from 'pixi.js';
import type { Sheet } from '../../sheets/sheet.ts';
import { ArrayTexture } from '../backend/array-texture.ts';
import type { Backend } from '../backend/backend-container.ts';
import { WHITE } from '../backend/pixels.ts';
import { QUAD_CORNERS, ShaderDraw } from '../backend/shader-draw.ts';
import type { Viewport } from '../backend/viewport.ts';
import { hasGpu } from '../pick-renderer.ts';
import { batchShader, formatOf, ROW_TEXELS } from './batch-shader.ts';
import { type BatchState, DRAWN_COLUMNS } from './columns.ts';
import { artOf } from './sheet-art.ts';

/** A sheet is on the GPU once, for as long as any batch draws from it. */
const sheetTextures = new WeakMap<Sheet, { users: number; uSheet: ArrayTexture; uFrames: ArrayTexture }>();

/** Draws a batch in one call, from its columns as they are. */
export class BatchWebglBackend implements Backend {
  private readonly state: BatchState;
  /** It is made again, for good, when the container is first tinted or faded. */
  private call: ShaderDraw;
  private isTinted = false;
  private readonly createCall: () => ShaderDraw;
  private readonly grid = new Float32Array(3);
  private readonly box = new Float32Array(2);
  private readonly changing: ArrayTexture[] = [];
  private readonly constant: ArrayTexture[] = [];
  /** Instances need no index buffer, of 24 bytes a sprite, but a software renderer draws them up to nine times slower. */
  private readonly isInstanced = hasGpu();
  private revision: number;

  constructor(renderer: WebGLRenderer, state: BatchState) {
    const { columns, sheet } = state;
    const rows = Math.max(1, columns.x.length);
    const { pixels, table } = artOf(sheet);
    const shared = sheetTextures.get(sheet) ?? {
      users: 0,
      uSheet: new ArrayTexture(new Uint8Array(pixels.buffer), sheet.image.width, 'rgba8unorm', sheet.smooth),
      uFrames: new ArrayTexture(table, Math.min(table.length / 4, ROW_TEXELS), 'rgba32float'),
    };
    const textures: Record<string, ArrayTexture> = { uSheet: shared.uSheet, uFrames: shared.uFrames };
    for (const name of DRAWN_COLUMNS) {
      const column = columns[name];
      if (!column) continue;
      textures[`u_${name}`] = new ArrayTexture(column, Math.min((rows + 3) & ~3, ROW_TEXELS), formatOf(column));
      (state.constant.includes(name) ? this.constant : this.changing).push(textures[`u_${name}`]);
    }
    this.createCall = () => {
      const indices = new Uint32Array((this.isInstanced ? 1 : rows) * QUAD_CORNERS.length);
      for (let i = 0; i < indices.length; i++) indices[i] = ((i / 6) << 2) + QUAD_CORNERS[i % 6];
      const geometry = new Geometry({ attributes: {}, indexBuffer: indices });
      return new ShaderDraw(renderer, geometry, batchShader(state, this.isTinted), textures, {
        uGrid: { value: this.grid, type: 'vec3<f32>' },
        uSheetFacts: {
          value: Float32Array.of(
            sheet.frames.length,
            1 / sheet.scale,
            1 / shared.uSheet.width,
            1 / shared.uSheet.height,
          ),
          type: 'vec4<f32>',
        },
        uBox: { value: this.box, type: 'vec2<f32>' },
        uLag: { value: 0, type: 'f32' },
      });
    };
    this.call = this.createCall();
    this.state = state;
    this.revision = state.revision;
    shared.users++;
    sheetTextures.set(sheet, shared);
  }

  get uploadedBytes(): number {
    return this.changing.reduce((sum, texture) => sum + texture.uploadedBytes, 0);
  }

  update({ scale, phaseX, phaseY, tint, alpha }: Viewport): void {
    if (!this.isTinted && (tint !== WHITE || alpha !== 1)) {
      this.isTinted = true;
      this.call.destroy();
      this.call = this.createCall();
    }
    const { count, lag, revision, box, columns } = this.state;
    this.grid[0] = phaseX;
    this.grid[1] = phaseY;
    this.grid[2] = scale;
    this.call.group.uniforms.uLag = lag;
    this.box[0] = box?.width ?? 0;
    this.box[1] = box?.height ?? 0;
    if (count > 0) for (const texture of this.changing) texture.uploadFirst(count);
    if (revision !== this.revision) for (const texture of this.constant) texture.uploadFirst(columns.x.length);
    this.revision = revision;
  }

  draw(node: Container): void {
    const { count } = this.state;
    if (this.isInstanced) this.call.draw(node, QUAD_CORNERS.length, count);
    else this.call.draw(node, count * QUAD_CORNERS.length);
  }

  destroy(): void {
    const { sheet } = this.state;
    const shared = sheetTextures.get(sheet);
    for (const part of [this.call, ...this.changing, ...this.constant]) part.destroy();
    if (!shared || --shared.users > 0) return;
    shared.uSheet.destroy();
    shared.uFrames.destroy();
    sheetTextures.delete(sheet);
  }
}
