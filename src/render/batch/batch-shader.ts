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

/**
 * A batch pays only for the columns that it has, and for what its sheet needs. A software renderer also pays dearly for
 * each number that a pixel needs, so there is a shader for a container that is neither tinted nor faded.
 */
export function batchShader({ columns, sheet, box, corner, wholeUnits }: BatchState, isTinted: boolean): ShaderSource {
  const read = (name: ColumnName, otherwise = 0, type = 'float'): string =>
    `${type}(${columns[name] ? `texelFetch(u_${name}, at, 0).r` : otherwise})`;
  const when = (condition: unknown, text: string, otherwise = ''): string => (condition ? text : otherwise);
  const lagging = (name: ColumnName, speed: ColumnName): string =>
    `${read(name)}${when(columns[speed], ` - ${read(speed)} * uLag`)}`;
  const samplers = DRAWN_COLUMNS.map((name) => {
    const column = columns[name];
    return column ? `uniform ${samplerPrefix(column)}sampler2D u_${name};` : '';
  });
  const hasRotated = sheet.frames.some(({ rotated }) => rotated);
  const isShaded = columns.tint || columns.alpha;
  const onScreenPixels = `
  vec2 first = (origin + size * pose.xy) * uGrid.z + uGrid.xy;
  origin += (floor(first + ${ROUNDING_BIAS}) - first) / uGrid.z;`;
  const turn = `
  float turn = radians(mod(${lagging('angle', 'spin')}, 360.0));
  vec2 along = vec2(cos(turn), sin(turn));
  reach = reach.x * along + reach.y * vec2(-along.y, along.x);`;
  const shade = `
  int tint = ${read('tint', 0xffffff, 'int')};
  vTint *= vec4(vec3((ivec3(tint) >> ivec3(16, 8, 0)) & 255) / 255.0, 1.0) * clamp(${read('alpha', 1)}, 0.0, 1.0);`;
  const vertex = `${samplers.join('')}
uniform sampler2D uFrames;
uniform vec3 uGrid;
uniform vec4 uSheetFacts;
uniform float uLag;
flat out vec4 vCut;
${when(box, 'out vec2 vPoint;')}
ivec2 texelOf(int index) {
  return ivec2(index & ${ROW_TEXELS - 1}, index >> ${Math.log2(ROW_TEXELS)});
}
void main() {
  ivec2 at = texelOf(gl_InstanceID + (gl_VertexID >> 2));
  float frame = floor(${read('frame')});
  bool shown = ${when(columns.visible, `${read('visible')} != 0.0 && `)}frame >= 0.0 && frame < uSheetFacts.x;
  int row = shown ? 2 * int(frame) : 0;
  vec4 cut = texelFetch(uFrames, texelOf(row), 0);
  vec4 pose = texelFetch(uFrames, texelOf(row + 1), 0);
  vec2 inFrame = shown ? vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * abs(cut.zw) : vec2(0.0);
  bool rotated = ${when(hasRotated, 'cut.z < 0.0', 'false')};
  vTexel = (cut.xy + (rotated ? vec2(cut.w - inFrame.y, inFrame.x) : inFrame)) * uSheetFacts.zw;
  vCut = vec4(cut.xy + 0.5, cut.xy + abs(rotated ? cut.wz : cut.zw) - 0.5) * uSheetFacts.zwzw;

  vec2 size = vec2(uSheetFacts.y${when(columns.scale, ` * ${read('scale')}`)});
  ${when(columns.flip, `int flip = ${read('flip', 0, 'int')}; size *= vec2(1 - 2 * (flip & 1), 1 - (flip & 2));`)}
  vec2 origin = vec2(${lagging('x', 'speedX')}, ${lagging('y', 'speedY')});
  ${when(corner, 'origin += pose.zw * uSheetFacts.y;')}
  ${when(wholeUnits, 'origin = floor(origin);', when(!sheet.smooth, onScreenPixels))}
  vec2 reach = size * (pose.xy + inFrame);
  ${when(columns.angle, turn)}
  ${when(box, 'vPoint = origin + reach;')}
  place(origin + reach);
  ${when(isShaded, shade)}
}`;
  const fragment = `
uniform sampler2D uSheet;
uniform vec2 uBox;
flat in vec4 vCut;
${when(box, 'in vec2 vPoint;')}
void main() {
  pixel = textureLod(uSheet, clamp(vTexel, vCut.xy, vCut.zw), 0.0)${when(isShaded || isTinted, ' * vTint')};
  ${when(box, 'if (clamp(vPoint, vec2(0.0), uBox) != vPoint) pixel = vec4(0.0);')}
}`;
  return { name: 'sprite-batch', vertex, fragment };
}
