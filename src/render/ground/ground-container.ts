import type { Renderer } from 'pixi.js';
import { type Backend, BackendContainer } from '../backend/backend-container.ts';
import { isWebgl2 } from '../pick-renderer.ts';
import { GroundCanvasBackend } from './canvas-backend.ts';
import type { Look } from './look.ts';
import { GroundWebglBackend } from './webgl-backend.ts';

/** Shows a bitmap or a terrain in a look, and follows its changes. */
export class GroundContainer extends BackendContainer {
  /** @internal */
  protected readonly look: Look;

  /** @internal */
  constructor(look: Look) {
    super(look.ground.width, look.ground.height);
    this.look = look;
  }

  /** @internal */
  protected override beforeUpdate(): void {
    if (this.look.needsNewTextures) this.dropBackend();
  }

  /** @internal */
  protected createBackend(renderer: Renderer): Backend {
    return isWebgl2(renderer)
      ? new GroundWebglBackend(renderer, this.look)
      : new GroundCanvasBackend(renderer, this, this.look);
  }
}
