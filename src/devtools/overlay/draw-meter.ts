// What a frame asks of the renderer: draw calls, and uploaded bytes.
import type { Container } from 'pixi.js';
import type { Stage } from '../../render/stage.ts';

type Draw = (...values: unknown[]) => void;

const GL_DRAWS = ['drawElements', 'drawArrays', 'drawElementsInstanced', 'drawArraysInstanced'];
const CANVAS_DRAWS = ['drawImage', 'fill', 'stroke'];

/** It wraps the context's methods until `signal` aborts. */
export function onDrawCall({ renderer, canvas }: Stage, listener: () => void, signal: AbortSignal): void {
  const context = ('gl' in renderer ? renderer.gl : canvas.getContext('2d')) as unknown as Record<string, Draw>;
  for (const name of 'gl' in renderer ? GL_DRAWS : CANVAS_DRAWS) {
    const draw = context[name].bind(context);
    context[name] = (...values: unknown[]): void => {
      listener();
      draw(...values);
    };
    signal.addEventListener('abort', () => delete context[name]);
  }
}

/** By the bitmap sprites and sprite batches in a scene. */
export function uploadedBy(container: Container): number {
  if ('uploadedBytes' in container) return Number(container.uploadedBytes);
  return container.children.reduce((bytes, child) => bytes + uploadedBy(child), 0);
}
