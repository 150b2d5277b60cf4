import type { Scene } from 'phaser';
import { ATLAS, MEMBER_OFFSETS, membersOf, painterOf, startScene } from '../phaser-scene.ts';
import type { RendererKind } from '../sprites/context.ts';
import { type Painter, wrap } from '../sprites/swarm.ts';
import { atlasCanvas, CELL_PX, FRAME_COUNT, SIDE_PX } from './art.ts';
import { FIELD, type Flock, moveObjects, startOf } from './flock.ts';

function startDarts(kind: RendererKind): Promise<Scene> {
  const cut = { count: FRAME_COUNT, stepPx: CELL_PX, width: SIDE_PX, height: SIDE_PX };
  return startScene(FIELD, kind, atlasCanvas(), cut);
}

/** A Blitter cannot turn its sprites, and the canvas has no SpriteGPULayer. */
export async function images(flock: Flock, kind: RendererKind): Promise<Painter> {
  const scene = await startDarts(kind);
  const made = Array.from(flock.frame, (frame, i) => {
    const { x, y, rotation } = startOf(flock, i);
    return scene.make.image({ x, y, rotation, key: ATLAS, frame }, false);
  });
  // Adding them one by one would search the list each time.
  scene.children.list = made;
  return painterOf(scene, kind, () => moveObjects(made, flock));
}

/** Phaser's fastest way on WebGL: straight into the layer's buffer, which is then uploaded whole. */
export async function gpuLayer(flock: Flock): Promise<Painter> {
  const { count, speedX, speedY, spinRadians } = flock;
  const { width, height } = FIELD;
  const { y, rotation } = MEMBER_OFFSETS;
  const scene = await startDarts('webgl');
  const layer = scene.add.spriteGPULayer(ATLAS, count);
  flock.frame.forEach((frame, i) => {
    layer.addMember({ ...startOf(flock, i), frame });
  });
  const { members, stride } = membersOf(layer);
  return painterOf(scene, 'webgl', () => {
    for (let i = 0, at = 0; i < count; i++, at += stride) {
      members[at] = wrap(members[at] + speedX[i], width);
      members[at + y] = wrap(members[at + y] + speedY[i], height);
      members[at + rotation] += spinRadians[i];
    }
    layer.setAllSegmentsNeedUpdate();
  });
}
