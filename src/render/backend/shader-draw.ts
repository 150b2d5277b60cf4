import {
  type Container,
  color32BitToUniform,
  type Geometry,
  GlProgram,
  Matrix,
  Shader,
  State,
  type UniformData,
  UniformGroup,
  type WebGLRenderer,
} from 'pixi.js';
import type { ArrayTexture } from './array-texture.ts';

/** The corners of a quad, in reading order, as two triangles. */
export const QUAD_CORNERS = [0, 1, 2, 2, 1, 3];

const PRECISION = `#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp isampler2D;
precision highp usampler2D;
`;

/** `place` takes a point from the container's space to the screen's, and passes on the container's colour. */
const VERTEX_HEAD = `${PRECISION}
uniform mat3 uProjectionMatrix;
uniform mat3 uWorldTransformMatrix;
uniform mat3 uTransformMatrix;
uniform vec4 uWorldColorAlpha;
uniform vec4 uColor;
flat out vec4 vTint;
out vec2 vTexel;
void place(vec2 point) {
  gl_Position = vec4((uProjectionMatrix * (uWorldTransformMatrix * (uTransformMatrix * vec3(point, 1.0)))).xy, 0.0, 1.0);
  vTint = uColor * uWorldColorAlpha;
}
`;

const FRAGMENT_HEAD = `${PRECISION}
flat in vec4 vTint;
in vec2 vTexel;
out vec4 pixel;
`;

export interface ShaderSource {
  name: string;
  vertex: string;
  fragment: string;
}

/**
 * One draw call with a shader of our own over array textures. It binds them itself: without eval, Pixi's `Mesh` makes
 * a kilobyte of garbage for each draw. It frees the geometry, and leaves the textures to their owner.
 */
export class ShaderDraw {
  private readonly renderer: WebGLRenderer;
  private readonly textures: ArrayTexture[];
  readonly group: UniformGroup;
  private readonly call: {
    geometry: Geometry;
    shader: Shader;
    state: State;
    size: number;
    instanceCount: number;
    skipSync: true;
  };

  /** It throws if a texture is too large for the device, which would otherwise draw nothing and say nothing. */
  constructor(
    renderer: WebGLRenderer,
    geometry: Geometry,
    { name, vertex, fragment }: ShaderSource,
    textures: Record<string, ArrayTexture>,
    uniforms: Record<string, UniformData> = {},
  ) {
    const limit = renderer.gl.getParameter(renderer.gl.MAX_TEXTURE_SIZE) ?? Infinity;
    for (const { width, height } of Object.values(textures)) {
      if (Math.max(width, height) <= limit) continue;
      throw new RangeError(
        `A ${name} needs a texture of ${width}x${height}, and this device's limit is ${limit} a side.`,
      );
    }
    this.renderer = renderer;
    this.textures = Object.values(textures);
    this.group = new UniformGroup({
      ...uniforms,
      ...Object.fromEntries(Object.keys(textures).map((sampler, unit) => [sampler, { value: unit, type: 'i32' }])),
      uTransformMatrix: { value: new Matrix(), type: 'mat3x3<f32>' },
      uColor: { value: new Float32Array(4), type: 'vec4<f32>' },
    });
    const glProgram = GlProgram.from({ name, vertex: VERTEX_HEAD + vertex, fragment: FRAGMENT_HEAD + fragment });
    this.call = {
      geometry,
      shader: new Shader({ glProgram }),
      state: State.for2d(),
      size: 0,
      instanceCount: 1,
      skipSync: true,
    };
  }

  draw(node: Container, indexCount: number, instanceCount = 1): void {
    // To Pixi, a count of 0 means all of them.
    if (indexCount === 0 || instanceCount === 0) return;
    const { renderer, textures, group, call } = this;
    group.uniforms.uTransformMatrix = node.groupTransform;
    color32BitToUniform(node.groupColorAlpha, group.uniforms.uColor as Float32Array, 0);
    call.state.blendMode = node.groupBlendMode;
    call.size = indexCount;
    call.instanceCount = instanceCount;
    renderer.shader.bind(call.shader, true);
    renderer.shader.updateUniformGroup(renderer.globalUniforms.uniformGroup);
    renderer.shader.updateUniformGroup(group);
    for (let unit = 0; unit < textures.length; unit++) renderer.texture.bind(textures[unit], unit);
    renderer.encoder.draw(call);
  }

  destroy(): void {
    this.call.geometry.destroy(true);
    this.call.shader.destroy();
  }
}
