// The columns are textures, and the vertex shader fetches each sprite's values by its index. That is the number of its
// instance or of its four vertices, whichever way it is drawn: the other is 0. Points are square and limited in size.
import type { TEXTURE_FORMATS } from 'pixi.js';
import type { NumberArray } from '../backend/array-texture.ts';
import type { ShaderSource } from '../backend/shader-draw.ts';
import { type BatchState, type ColumnName, DRAWN_COLUMNS, ROUNDING_BIAS } from './columns.ts';

/** The widest texture that WebGL2 guarantees. */
export const ROW_TEXELS = 2048;

/** The letter that GLSL puts before `sampler2D` for this kind of array. */
function samplerPrefix(column: NumberArray): '' | 'i' | 'u' {
  if (column instanceof Float32Array) return '';
  return column.constructor.name.startsWith('Int') ? 'i' : 'u';
}

export function formatOf(column: NumberArray): TEXTURE_FORMATS {
  const kind = { '': 'float', i: 'sint', u: 'uint' }[samplerPrefix(column)];
  return `r${8 * column.BYTES_PER_ELEMENT}${kind}` as TEXTURE_FORMATS;
}

/** A column that is left out becomes a constant, so a batch pays only for those that it has. */
export function batchShader({ columns, sheet, box, corner, wholeUnits }: BatchState): ShaderSource {
  const read = (name: ColumnName, otherwise = 0, type = 'float'): string =>
    `${type}(${columns[name] ? `texelFetch(u_${name}, at, 0).r` : otherwise})`;
  const samplers = DRAWN_COLUMNS.map((name) => {
    const column = columns[name];
    return column ? `uniform ${samplerPrefix(column)}sampler2D u_${name};` : '';
  });
  const onScreenPixels = `
  vec2 first = (origin + size * pose.xy) * uGrid.z + uGrid.xy;
  origin += (floor(first + ${ROUNDING_BIAS}) - first) / uGrid.z;`;
  const turn = `
  float turn = radians(mod(${read('angle')} - ${read('spin')} * uLag, 360.0));
  reach = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * reach;`;
  const vertex = `${samplers.join('')}
uniform sampler2D uFrames;
uniform vec3 uGrid;
uniform vec2 uSheetFacts;
uniform float uLag;
flat out vec4 vCut;
out vec2 vPoint;
ivec2 texelOf(int index) {
  return ivec2(index % ${ROW_TEXELS}, index / ${ROW_TEXELS});
}
void main() {
  ivec2 at = texelOf(gl_InstanceID + (gl_VertexID >> 2));
  float frame = floor(${read('frame')});
  bool shown = ${read('visible', 1)} != 0.0 && frame >= 0.0 && frame < uSheetFacts.x;
  int row = shown ? 2 * int(frame) : 0;
  vec4 cut = texelFetch(uFrames, texelOf(row), 0);
  vec4 pose = texelFetch(uFrames, texelOf(row + 1), 0);
  vec2 inFrame = shown ? vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * abs(cut.zw) : vec2(0.0);
  bool rotated = cut.z < 0.0;
  vTexel = cut.xy + (rotated ? vec2(cut.w - inFrame.y, inFrame.x) : inFrame);
  vCut = vec4(cut.xy + 0.5, cut.xy + abs(rotated ? cut.wz : cut.zw) - 0.5);

  int flip = ${read('flip', 0, 'int')};
  vec2 size = vec2(1 - 2 * (flip & 1), 1 - (flip & 2)) * ${read('scale', 1)} * uSheetFacts.y;
  vec2 origin = vec2(${read('x')}, ${read('y')}) - vec2(${read('speedX')}, ${read('speedY')}) * uLag;
  ${corner ? 'origin += pose.zw * uSheetFacts.y;' : ''}
  ${wholeUnits ? 'origin = floor(origin);' : sheet.smooth ? '' : onScreenPixels}
  vec2 reach = size * (pose.xy + inFrame);
  ${columns.angle ? turn : ''}
  vPoint = origin + reach;
  place(vPoint);
  int tint = ${read('tint', 0xffffff, 'int')};
  vTint *= vec4(vec3((ivec3(tint) >> ivec3(16, 8, 0)) & 255) / 255.0, 1.0) * clamp(${read('alpha', 1)}, 0.0, 1.0);
}`;
  const fragment = `
uniform sampler2D uSheet;
uniform vec2 uBox;
flat in vec4 vCut;
in vec2 vPoint;
void main() {
  pixel = textureLod(uSheet, clamp(vTexel, vCut.xy, vCut.zw) / vec2(textureSize(uSheet, 0)), 0.0) * vTint;
  ${box ? 'if (clamp(vPoint, vec2(0.0), uBox) != vPoint) pixel = vec4(0.0);' : ''}
}`;
  return { name: 'sprite-batch', vertex, fragment };
}
