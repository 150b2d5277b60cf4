import type { Scene } from 'phaser';
import { ATLAS, MEMBER_OFFSETS, membersOf, painterOf, startScene } from '../phaser-scene.ts';
import { ATLAS_CELL_PX, paintAtlas, SPRITE_FRAMES, SPRITE_HEIGHT_PX, SPRITE_WIDTH_PX } from './art.ts';
import type { RendererKind } from './context.ts';
import { FIELD, moveObjects, type Painter, SPAN_X_PX, SPAN_Y_PX, type Swarm, wrap } from './swarm.ts';

/** On the Canvas renderer too, a Blitter measured faster than Images. */
export async function blitter(swarm: Swarm, kind: RendererKind): Promise<Painter> {
  const scene = await startWithAtlas(kind);
  const layer = scene.add.blitter(0, 0, ATLAS);
  const bobs = Array.from(swarm.frame, (frame, i) => layer.create(swarm.startX[i], swarm.startY[i], frame));
  return painterOf(scene, kind, () => moveObjects(bobs, swarm));
}

/** Writes straight into the layer's buffer and uploads it whole, which spares a call of `patchMember` a sprite. */
export async function gpuLayer(swarm: Swarm): Promise<Painter> {
  const { count, speedX, speedY } = swarm;
  const scene = await startWithAtlas('webgl');
  // The layer's shader reads each frame's pivot through a sampler of low precision. Where that means 16 bits, every sprite
  // lands half a pixel right and down. A quarter of a pixel the other way gives the same picture on both kinds of device.
  scene.cameras.main.setScroll(0.25, 0.25);
  const layer = scene.add.spriteGPULayer(ATLAS, count);
  swarm.frame.forEach((frame, i) => {
    layer.addMember({ x: swarm.startX[i], y: swarm.startY[i], frame, originX: 0, originY: 0 });
  });
  const { members, stride } = membersOf(layer);
  const { y } = MEMBER_OFFSETS;
  return painterOf(scene, 'webgl', () => {
    for (let i = 0, at = 0; i < count; i++, at += stride) {
      members[at] = wrap(members[at] + speedX[i], SPAN_X_PX);
      members[at + y] = wrap(members[at + y] + speedY[i], SPAN_Y_PX);
    }
    layer.setAllSegmentsNeedUpdate();
  });
}

function startWithAtlas(kind: RendererKind): Promise<Scene> {
  const cut = {
    count: SPRITE_FRAMES.length,
    stepPx: ATLAS_CELL_PX.width,
    width: SPRITE_WIDTH_PX,
    height: SPRITE_HEIGHT_PX,
  };
  return startScene(FIELD, kind, paintAtlas(), cut);
}
