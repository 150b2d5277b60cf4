import { Container, Particle, ParticleContainer, Rectangle, Sprite } from 'pixi.js';
import { startPixi } from '../start-pixi.ts';
import { ATLAS_CELL_PX, paintAtlas, SPRITE_FRAMES, SPRITE_HEIGHT_PX, SPRITE_WIDTH_PX } from './art.ts';
import { contextOf, type RendererKind } from './context.ts';
import { FIELD, moveObjects, type Painter, SPAN_X_PX, SPAN_Y_PX, type Swarm, wrap } from './swarm.ts';

/** Plain sprites from one atlas, which Pixi batches into one draw call. */
export async function sprites(swarm: Swarm): Promise<Painter> {
  const { count, startX, startY, speedX, speedY, frame } = swarm;
  const { renderer, textures } = await startWithAtlas('webgl');
  const root = new Container({ eventMode: 'none', interactiveChildren: false });
  const positions = Array.from(frame, (index, i) =>
    root.addChild(new Sprite(textures[index])).position.set(startX[i], startY[i]),
  );
  return {
    context: contextOf(renderer.canvas, 'webgl'),
    step(): void {
      for (let i = 0; i < count; i++) {
        // One `set` tells the sprite once; assigning x and y would tell it twice.
        const position = positions[i];
        position.set(wrap(position.x + speedX[i], SPAN_X_PX), wrap(position.y + speedY[i], SPAN_Y_PX));
      }
      renderer.render(root);
    },
  };
}

/** Only the position is dynamic. On the Canvas renderer too, this measured faster than plain sprites. */
export async function particles(swarm: Swarm, kind: RendererKind): Promise<Painter> {
  const { renderer, textures } = await startWithAtlas(kind);
  const container = new ParticleContainer({
    texture: textures[0],
    dynamicProperties: { position: true, vertex: false, rotation: false, uvs: false, color: false },
    boundsArea: new Rectangle(0, 0, FIELD.width, FIELD.height),
  });
  swarm.frame.forEach((index, i) => {
    container.addParticle(new Particle({ texture: textures[index], x: swarm.startX[i], y: swarm.startY[i] }));
  });
  const root = new Container({ eventMode: 'none', interactiveChildren: false, children: [container] });
  return {
    context: contextOf(renderer.canvas, kind),
    step(): void {
      moveObjects(container.particleChildren, swarm);
      renderer.render(root);
    },
  };
}

function startWithAtlas(kind: RendererKind): ReturnType<typeof startPixi> {
  const frames = SPRITE_FRAMES.map(
    (_, i) => new Rectangle(i * ATLAS_CELL_PX.width, 0, SPRITE_WIDTH_PX, SPRITE_HEIGHT_PX),
  );
  return startPixi(FIELD, kind, paintAtlas(), frames);
}
