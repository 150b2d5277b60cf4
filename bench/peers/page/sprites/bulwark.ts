import { Bitmap } from 'bulwark-engine';
import { SpriteBatch } from 'bulwark-engine/render';
import { startStage } from '../start-stage.ts';
import { SPRITE_FRAMES } from './art.ts';
import { contextOf, type RendererKind } from './context.ts';
import { startMotion } from './motion.ts';
import { FIELD, type Painter, type Swarm } from './swarm.ts';

export async function spriteBatch(swarm: Swarm, kind: RendererKind, { simd = true } = {}): Promise<Painter> {
  const stage = await startStage(FIELD, kind);
  const { x, y, step } = startMotion(swarm, simd);
  const frames = SPRITE_FRAMES.map(({ picture, color }) => ({ mask: Bitmap.fromPicture(picture), color }));
  stage.root.addChild(
    new SpriteBatch({ ...FIELD, columns: { x, y, frame: swarm.frame }, constant: ['frame'], frames }),
  );
  return {
    context: contextOf(stage.canvas, kind),
    blits: kind === 'canvas',
    step(): void {
      step();
      stage.render();
    },
  };
}
