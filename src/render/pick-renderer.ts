// Despite its name, this makes Pixi do without eval, so that it runs under a strict content security policy.
import 'pixi.js/unsafe-eval';
import { CanvasRenderer, type Renderer, WebGLRenderer } from 'pixi.js';

export type RendererKind = 'webgl' | 'canvas';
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
  return name !== null && !SOFTWARE.test(name);
}

/** WebGL2 on a GPU, and otherwise the canvas, where blitting is far faster than software WebGL. */
export async function startRenderer(choice: RendererChoice, background: number | undefined): Promise<Renderer> {
  if (choice === 'webgl' ? webglName() !== null : choice === 'auto' && hasGpu()) {
    try {
      return await init(new WebGLRenderer(), background);
    } catch (error) {
      console.warn('WebGL could not start, so the canvas is used.', error);
    }
  }
  if (!document.createElement('canvas').getContext('2d')) {
    throw new Error('This browser offers neither WebGL2 nor a 2D canvas, so nothing can be drawn.');
  }
  return init(new CanvasRenderer(), background);
}

async function init(renderer: Renderer, background: number | undefined): Promise<Renderer> {
  await renderer.init({
    width: 1,
    height: 1,
    background: background ?? 0,
    backgroundAlpha: background === undefined ? 0 : 1,
    antialias: false,
    skipExtensionImports: true,
    gcActive: false,
  });
  // Both would keep Pixi's system ticker asking for frames. The event system exists only if the page loaded it.
  renderer.scheduler.destroy();
  renderer.events?.setTargetElement(null as unknown as HTMLElement);
  return renderer;
}
