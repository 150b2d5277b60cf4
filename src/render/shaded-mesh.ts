import { type Geometry, GlProgram, Mesh, Shader, type UniformGroup } from 'pixi.js';
import type { ArrayTexture } from './array-texture.ts';

/** Pixi fills these uniforms in for any mesh. `place` takes a point from the container's space to the screen's. */
const VERTEX_HEAD = `#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
uniform mat3 uProjectionMatrix;
uniform mat3 uWorldTransformMatrix;
uniform mat3 uTransformMatrix;
uniform vec4 uWorldColorAlpha;
uniform vec4 uColor;
flat out vec4 vTint;
out vec2 vTexel;
void place(vec2 point) {
  gl_Position = vec4((uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(point, 1.0)).xy, 0.0, 1.0);
  vTint = uColor * uWorldColorAlpha;
}
`;

const FRAGMENT_HEAD = `#version 300 es
precision highp float;
precision highp int;
flat in vec4 vTint;
in vec2 vTexel;
out vec4 pixel;
`;

/** A mesh with a shader of its own over array textures, and what it takes to free them all. */
export class ShadedMesh {
  readonly mesh: Mesh<Geometry, Shader>;
  private readonly shader: Shader;
  private readonly textures: ArrayTexture[];

  constructor(
    geometry: Geometry,
    source: { name: string; vertex: string; fragment: string },
    textures: Record<string, ArrayTexture>,
    uniforms?: UniformGroup,
  ) {
    const glProgram = GlProgram.from({
      name: source.name,
      vertex: VERTEX_HEAD + source.vertex,
      fragment: FRAGMENT_HEAD + source.fragment,
    });
    this.shader = new Shader({ glProgram, resources: { ...textures, ...(uniforms && { uniforms }) } });
    this.mesh = new Mesh({ geometry, shader: this.shader });
    this.textures = Object.values(textures);
  }

  destroy(): void {
    const { geometry } = this.mesh;
    this.mesh.destroy();
    geometry.destroy(true);
    this.shader.destroy();
    for (const texture of this.textures) texture.destroy();
  }
}
