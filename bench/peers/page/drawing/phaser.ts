import { CANVAS, type Scene, WEBGL } from 'phaser';
import { startPhaser } from '../start-phaser.ts';
import { atlasCanvas } from './art.ts';
import { contextOf, type Painter, type RendererKind } from './context.ts';
import { type Flock, moveObjects, startOf, wrap } from './flock.ts';

const ATLAS = 'atlas';
/** In a member of a SpriteGPULayer, x is the first float, and each value is followed by three that animate it. */
const [Y_OFFSET, ROTATION_OFFSET] = [4, 8];
const FRAME_MS = 1000 / 60;

export async function blitter(flock: Flock): Promise<Painter> {
  const scene = await startScene(flock, 'webgl');
  const layer = scene.add.blitter(0, 0, ATLAS);
  const bobs = Array.from(flock.frame, (frame, i) => layer.create(flock.startX[i], flock.startY[i], frame));
  return painterOf(scene, 'webgl', () => moveObjects(bobs, flock));
}

/** A Blitter cannot turn its sprites, and the canvas has no SpriteGPULayer. */
export async function images(flock: Flock, kind: RendererKind): Promise<Painter> {
  const scene = await startScene(flock, kind);
  const made = Array.from(flock.frame, (frame, i) =>
    scene.make.image({ ...startOf(flock, i), key: ATLAS, frame }, false),
  );
  // Adding them one by one would search the list each time.
  scene.children.list = made;
  return painterOf(scene, kind, () => moveObjects(made, flock));
}

/** Writes straight into the layer's buffer and uploads it whole, which spares a call of `patchMember` a sprite. */
export async function gpuLayer(flock: Flock): Promise<Painter> {
  const { art, speedX, speedY, spanX, spanY, spinRadians } = flock;
  const scene = await startScene(flock, 'webgl');
  // The layer's shader reads each frame's pivot through a sampler of low precision. Where that means 16 bits, every sprite
  // lands half a pixel right and down. A quarter of a pixel the other way gives the exact picture on both kinds of device.
  if (!spinRadians) scene.cameras.main.setScroll(0.25, 0.25);
  const layer = scene.add.spriteGPULayer(ATLAS, speedX.length);
  flock.frame.forEach((frame, i) => {
    layer.addMember({ ...startOf(flock, i), frame, originX: art.anchor, originY: art.anchor });
  });
  const members = layer.submitterNode.instanceBufferLayout.buffer.viewF32;
  if (!members) throw new Error('The SpriteGPULayer has no buffer of floats.');
  const stride = layer.getDataByteSize() / members.BYTES_PER_ELEMENT;
  return painterOf(scene, 'webgl', () => {
    for (let i = 0, at = 0; i < speedX.length; i++, at += stride) {
      members[at] = wrap(members[at] + speedX[i], spanX);
      members[at + Y_OFFSET] = wrap(members[at + Y_OFFSET] + speedY[i], spanY);
      if (spinRadians) members[at + ROTATION_OFFSET] += spinRadians[i];
    }
    layer.setAllSegmentsNeedUpdate();
  });
}

async function startScene({ field, art }: Flock, kind: RendererKind): Promise<Scene> {
  const scene = await startPhaser({
    ...field,
    type: kind === 'webgl' ? WEBGL : CANVAS,
    render: { antialias: false, antialiasGL: false, roundPixels: false, stencil: false },
  });
  const texture = scene.textures.addCanvas(ATLAS, atlasCanvas(art));
  for (let i = 0; i < art.frameCount; i++) texture?.add(i, 0, i * art.cell.width, 0, art.width, art.height);
  return scene;
}

function painterOf({ game }: Scene, kind: RendererKind, move: () => void): Painter {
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
