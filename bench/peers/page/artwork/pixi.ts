import { Container, Particle, ParticleContainer, Rectangle } from 'pixi.js';
import { contextOf, type RendererKind } from '../sprites/context.ts';
import type { Painter } from '../sprites/swarm.ts';
import { startPixi } from '../start-pixi.ts';
import { atlasCanvas, CELL_PX, FRAME_COUNT, SIDE_PX } from './art.ts';
import { FIELD, type Flock, moveObjects, startOf } from './flock.ts';

/** Only the position and the rotation are dynamic. */
export async function particles(flock: Flock, kind: RendererKind): Promise<Painter> {
  const frames = Array.from({ length: FRAME_COUNT }, (_, i) => new Rectangle(i * CELL_PX, 0, SIDE_PX, SIDE_PX));
  const { renderer, textures } = await startPixi(FIELD, kind, atlasCanvas(), frames);
  const container = new ParticleContainer({
    texture: textures[0],
    dynamicProperties: { position: true, rotation: true, vertex: false, uvs: false, color: false },
    boundsArea: new Rectangle(0, 0, FIELD.width, FIELD.height),
  });
  flock.frame.forEach((frame, i) => {
    container.addParticle(new Particle({ texture: textures[frame], anchorX: 0.5, anchorY: 0.5, ...startOf(flock, i) }));
  });
  const root = new Container({ eventMode: 'none', interactiveChildren: false, children: [container] });
  return {
    context: contextOf(renderer.canvas, kind),
    step(): void {
      moveObjects(container.particleChildren, flock);
      renderer.render(root);
    },
  };
}
