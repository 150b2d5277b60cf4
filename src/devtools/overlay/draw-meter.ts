import type { Container } from 'pixi.js';
import type { Stage } from '../../render/stage.ts';

type Draw = (...values: unknown[]) => void;

const GL_DRAWS = ['drawElements', 'drawArrays', 'drawElementsInstanced', 'drawArraysInstanced'];
const CANVAS_DRAWS = ['drawImage', 'fill', 'stroke'];

/** Counts a frame's draw calls, by wrapping the context's methods until `signal` aborts, and its uploaded bytes. */
export class DrawMeter {
  drawCalls = 0;
  uploadedBytes = 0;
  private readonly stage: Stage;

  constructor(stage: Stage, signal: AbortSignal) {
    const { renderer, canvas } = stage;
    const context = ('gl' in renderer ? renderer.gl : canvas.getContext('2d')) as unknown as Record<string, Draw>;
    this.stage = stage;
    for (const name of 'gl' in renderer ? GL_DRAWS : CANVAS_DRAWS) {
      const draw = context[name].bind(context);
      context[name] = (...values: unknown[]): void => {
        this.drawCalls++;
        draw(...values);
      };
      signal.addEventListener('abort', () => delete context[name]);
    }
  }

  begin(): void {
    this.drawCalls = 0;
    this.uploadedBytes = -uploadedBy(this.stage.root);
  }

  end(): void {
    this.uploadedBytes += uploadedBy(this.stage.root);
  }
}

/** By the bitmap sprites and sprite batches in a scene. */
function uploadedBy(container: Container): number {
  if ('uploadedBytes' in container) return Number(container.uploadedBytes);
  let bytes = 0;
  for (const child of container.children) bytes += uploadedBy(child);
  return bytes;
}
