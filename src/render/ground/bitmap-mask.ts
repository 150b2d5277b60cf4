// Makes a bitmap sprite's holes count when it is another container's mask. Pixi would stencil a textured quad whole,
// and its Canvas renderer clips only by `Graphics`.
import {
  AlphaMask,
  type CanvasRenderer,
  type Container,
  ExtensionType,
  extensions,
  type Instruction,
  type InstructionSet,
  type Renderer,
  RendererType,
} from 'pixi.js';
import { Bitmap } from '../../bitmap/bitmap.ts';
import { isWebgl2 } from '../pick-renderer.ts';
import { remembered } from '../remembered.ts';
import type { BitmapSprite } from './bitmap-sprite.ts';

const PIPE = 'bitmapMask';
/** Further than any view reaches. */
const FAR_PX = 1e6;

interface ClipInstruction extends Instruction {
  /** Null ends the clip. */
  sprite: BitmapSprite | null;
  masked: Container;
}

/** By a bitmap's spans, which are a new array after each change. */
const pathOf = remembered((spans: Int32Array): Path2D => {
  const path = new Path2D();
  for (let i = 0; i < spans.length; i += 3) path.rect(spans[i + 1], spans[i], spans[i + 2] - spans[i + 1], 1);
  return path;
});

class BitmapMask extends AlphaMask {
  static override extension = { type: ExtensionType.MaskEffect, priority: 1 };
  override pipe = PIPE;

  static override test(mask: unknown): boolean {
    // Not by its class, which a game without one would then have to download.
    return (mask as BitmapSprite).bitmap instanceof Bitmap;
  }

  override reset(): void {
    if (this.mask) this.mask.includeInBuild = true;
    super.reset();
  }
}

class BitmapMaskPipe {
  static extension = {
    type: [ExtensionType.WebGLPipes, ExtensionType.WebGPUPipes, ExtensionType.CanvasPipes],
    name: PIPE,
  };
  private readonly renderer: Renderer;

  constructor(renderer: Renderer) {
    this.renderer = renderer;
  }

  push(effect: AlphaMask, masked: Container, instructions: InstructionSet): void {
    this.add('push', effect, masked, instructions);
    // Pixi reads the red of a drawn mask, and ground may have any colour.
    effect.channel = 'alpha';
  }

  pop(effect: AlphaMask, masked: Container, instructions: InstructionSet): void {
    this.add('pop', effect, masked, instructions);
  }

  execute({ sprite, masked }: ClipInstruction): void {
    const { canvasContext } = this.renderer as CanvasRenderer;
    const context = canvasContext.activeContext;
    // Pixi remembers the blend mode that it last set, so the one that is saved must be the one that is restored.
    canvasContext.setBlendMode('normal');
    if (!sprite) {
      context.restore();
      return;
    }
    context.save();
    canvasContext.setContextTransform(sprite.groupTransform, false);
    let path = pathOf(sprite.bitmap.spans);
    if (masked._maskOptions?.inverse) {
      path = new Path2D(path);
      path.rect(-FAR_PX, -FAR_PX, 2 * FAR_PX, 2 * FAR_PX);
    }
    context.clip(path, 'evenodd');
  }

  destroy(): void {}

  private add(action: 'push' | 'pop', effect: AlphaMask, masked: Container, instructions: InstructionSet): void {
    const { renderer } = this;
    const { batch, stencilMask, alphaMask } = renderer.renderPipes;
    if (renderer.type !== RendererType.CANVAS) {
      (isWebgl2(renderer) ? stencilMask : alphaMask)[action](effect, masked, instructions);
      return;
    }
    batch.break(instructions);
    const sprite = action === 'push' ? (effect.mask as BitmapSprite) : null;
    instructions.add({ renderPipeId: PIPE, canBundle: false, sprite, masked } as ClipInstruction);
  }
}

// A renderer makes its pipes as it starts, so this module must be loaded before that.
extensions.add(BitmapMask, BitmapMaskPipe);
