import {
  autoDetectRenderer,
  CanvasSource,
  Container,
  Particle,
  ParticleContainer,
  Rectangle,
  Texture,
  Ticker,
} from 'pixi.js';
import { atlasCanvas } from './art.ts';
import { contextOf, type Painter, type RendererKind } from './context.ts';
import { type Flock, moveObjects, startOf } from './flock.ts';

/** Only what changes is dynamic. On the Canvas renderer too, this measured faster than plain sprites. */
export async function particles(flock: Flock, kind: RendererKind): Promise<Painter> {
  const { art, field, spinRadians } = flock;
  const settings = { ...field, preference: [kind], background: 0, antialias: false, gcActive: false };
  const renderer = await autoDetectRenderer(settings);
  // It would keep the page awake during the others' turns.
  Ticker.system.stop();
  document.body.append(renderer.canvas);
  const source = new CanvasSource({ resource: atlasCanvas(art), scaleMode: 'nearest' });
  const textures = Array.from(
    { length: art.frameCount },
    (_, i) => new Texture({ source, frame: new Rectangle(i * art.cell.width, 0, art.width, art.height) }),
  );
  const container = new ParticleContainer({
    texture: textures[0],
    dynamicProperties: { position: true, rotation: spinRadians !== undefined, vertex: false, uvs: false, color: false },
    boundsArea: new Rectangle(0, 0, field.width, field.height),
  });
  const anchors = { anchorX: art.anchor, anchorY: art.anchor };
  flock.frame.forEach((frame, i) => {
    container.addParticle(new Particle({ texture: textures[frame], ...anchors, ...startOf(flock, i) }));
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
