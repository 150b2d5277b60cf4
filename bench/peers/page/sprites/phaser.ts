import { CANVAS, type Scene, WEBGL } from 'phaser';
import { startPhaser } from '../start-phaser.ts';
import { ATLAS_CELL_PX, paintAtlas, SPRITE_FRAMES, SPRITE_HEIGHT_PX, SPRITE_WIDTH_PX } from './art.ts';
import { contextOf, type RendererKind } from './context.ts';
import { FIELD, moveObjects, type Painter, SPAN_X_PX, SPAN_Y_PX, type Swarm, wrap } from './swarm.ts';

const ATLAS = 'atlas';
const FRAME_MS = 1000 / 60;
/** In a member of a SpriteGPULayer, x is the first float, and its three animation values come before y. */
const MEMBER_Y_OFFSET = 4;

/** On the Canvas renderer too, a Blitter measured faster than Images. */
export async function blitter(swarm: Swarm, kind: RendererKind): Promise<Painter> {
  const scene = await startScene(kind);
  const layer = scene.add.blitter(0, 0, ATLAS);
  const bobs = Array.from(swarm.frame, (frame, i) => layer.create(swarm.startX[i], swarm.startY[i], frame));
  return painterOf(scene, kind, () => moveObjects(bobs, swarm));
}

/** Writes straight into the layer's buffer and uploads it whole, which spares a call of `patchMember` a sprite. */
export async function gpuLayer(swarm: Swarm): Promise<Painter> {
  const { count, speedX, speedY } = swarm;
  const scene = await startScene('webgl');
  const layer = scene.add.spriteGPULayer(ATLAS, count);
  swarm.frame.forEach((frame, i) => {
    layer.addMember({ x: swarm.startX[i], y: swarm.startY[i], frame, originX: 0, originY: 0 });
  });
  const members = layer.submitterNode.instanceBufferLayout.buffer.viewF32;
  if (!members) throw new Error('The SpriteGPULayer has no buffer of floats.');
  const stride = layer.getDataByteSize() / members.BYTES_PER_ELEMENT;
  return painterOf(scene, 'webgl', () => {
    for (let i = 0, at = 0; i < count; i++, at += stride) {
      members[at] = wrap(members[at] + speedX[i], SPAN_X_PX);
      members[at + MEMBER_Y_OFFSET] = wrap(members[at + MEMBER_Y_OFFSET] + speedY[i], SPAN_Y_PX);
    }
    layer.setAllSegmentsNeedUpdate();
  });
}

async function startScene(kind: RendererKind): Promise<Scene> {
  const scene = await startPhaser({
    ...FIELD,
    type: kind === 'webgl' ? WEBGL : CANVAS,
    render: { antialias: false, antialiasGL: false, roundPixels: false, stencil: false },
  });
  const atlas = scene.textures.addCanvas(ATLAS, paintAtlas());
  for (const frame of SPRITE_FRAMES.keys()) {
    atlas?.add(frame, 0, frame * ATLAS_CELL_PX.width, 0, SPRITE_WIDTH_PX, SPRITE_HEIGHT_PX);
  }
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
