import type { Renderer, WebGLRenderer } from 'pixi.js';
import type { Field } from './fit.ts';

/** One of the two ways to draw: WebGL2, or a 2D canvas. */
export type RendererKind = 'webgl' | 'canvas';
/**
 * The renderer to use. `'auto'` takes WebGL2 on a GPU, and otherwise the canvas, which is far faster than software
 * WebGL. `'webgl'` also falls back to the canvas where WebGL2 cannot start.
 * @example
 * ```ts
 * await mount(element, cartridge, { renderer: 'canvas' });
 * ```
 */
export type RendererChoice = RendererKind | 'auto';

const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;

let probedName: string | null | undefined;

/** The name of the GPU or software renderer behind WebGL2, or null if there is no WebGL2. */
export function webglName(): string | null {
  if (probedName !== undefined) return probedName;
  const gl = document.createElement('canvas').getContext('webgl2');
  probedName = gl ? String(gl.getParameter(gl.RENDERER)) : null;
  // Chromium and Safari keep the real name behind an extension, which Firefox has deprecated.
  const info = probedName?.startsWith('WebKit') ? gl?.getExtension('WEBGL_debug_renderer_info') : null;
  if (info) probedName = String(gl?.getParameter(info.UNMASKED_RENDERER_WEBGL));
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return probedName;
}

/** `failIfMajorPerformanceCaveat` does not reliably reveal software rendering; the name does. */
export function hasGpu(): boolean {
  const name = webglName();
  return name !== null && !isSoftwareRenderer(name);
}

export function isSoftwareRenderer(name: string): boolean {
  return SOFTWARE.test(name);
}

export function isWebgl2(renderer: Renderer): renderer is WebGLRenderer {
  return 'gl' in renderer && renderer.context.webGLVersion === 2;
}

/** WebGL2 on a GPU, and otherwise the canvas, where blitting is far faster than software WebGL. */
export async function startRenderer(choice: RendererChoice, field: Field): Promise<Renderer> {
  if (choice === 'webgl' ? webglName() !== null : choice === 'auto' && hasGpu()) {
    try {
      return await start(import('./webgl-renderer.ts'), field);
    } catch (error) {
      console.warn('WebGL could not start, so the canvas is used.', error);
    }
  }
  if (!document.createElement('canvas').getContext('2d')) {
    throw new Error('This browser offers neither WebGL2 nor a 2D canvas, so nothing can be drawn.');
  }
  return start(import('./canvas-renderer.ts'), field);
}

async function start(
  loading: Promise<{ Renderer: new () => Renderer }>,
  { background, lean }: Field,
): Promise<Renderer> {
  const [{ Renderer }, extras] = await Promise.all([loading, lean ? null : import('./pixi-extras.ts')]);
  const renderer = new Renderer();
  await renderer.init({
    width: 1,
    height: 1,
    background: background ?? 0,
    backgroundAlpha: background === undefined ? 0 : 1,
    antialias: false,
    skipExtensionImports: true,
    gcActive: false,
  });
  // It would keep Pixi's system ticker asking for frames.
  renderer.scheduler.destroy();
  // A lean stage has an event system only if the page loaded one for something else.
  if (extras) extras.quietEvents(renderer);
  else renderer.events?.setTargetElement(null as unknown as HTMLElement);
  return renderer;
}
