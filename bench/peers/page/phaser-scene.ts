// What Phaser's contenders that draw have in common.
import { CANVAS, type GameObjects, type Scene, WEBGL } from 'phaser';
import { contextOf, type RendererKind } from './sprites/context.ts';
import type { Painter } from './sprites/swarm.ts';
import { startPhaser } from './start-phaser.ts';

export const ATLAS = 'atlas';
/** In a member of a SpriteGPULayer, x is the first float, and each value is followed by three that animate it. */
export const MEMBER_OFFSETS = { y: 4, rotation: 8 };
const FRAME_MS = 1000 / 60;

/** The atlas has its frames side by side. */
export async function startScene(
  field: { width: number; height: number },
  kind: RendererKind,
  atlas: HTMLCanvasElement,
  cut: { count: number; stepPx: number; width: number; height: number },
): Promise<Scene> {
  const scene = await startPhaser({
    ...field,
    type: kind === 'webgl' ? WEBGL : CANVAS,
    render: { antialias: false, antialiasGL: false, roundPixels: false, stencil: false },
  });
  const texture = scene.textures.addCanvas(ATLAS, atlas);
  for (let frame = 0; frame < cut.count; frame++) texture?.add(frame, 0, frame * cut.stepPx, 0, cut.width, cut.height);
  return scene;
}

export function membersOf(layer: GameObjects.SpriteGPULayer): { members: Float32Array; stride: number } {
  const members = layer.submitterNode.instanceBufferLayout.buffer.viewF32;
  if (!members) throw new Error('The SpriteGPULayer has no buffer of floats.');
  return { members, stride: layer.getDataByteSize() / members.BYTES_PER_ELEMENT };
}

export function painterOf({ game }: Scene, kind: RendererKind, move: () => void): Painter {
  let timeMs = 0;
  return {
    context: contextOf(game.canvas, kind),
    step(): void {
      move();
      timeMs += FRAME_MS;
      game.step(timeMs, FRAME_MS);
    },
  };
}
