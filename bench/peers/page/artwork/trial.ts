import type { Trial } from '../../protocol.ts';
import { PaintingTrial } from '../painting-trial.ts';
import { keepCanvasesAccelerated, readPixels } from '../sprites/context.ts';
import type { Painter } from '../sprites/swarm.ts';
import { createFlock, FIELD, type Flock } from './flock.ts';
import { judgePicture } from './reference.ts';

export async function startArtworkTrial(create: (flock: Flock) => Promise<Painter>, count: number): Promise<Trial> {
  keepCanvasesAccelerated();
  const flock = createFlock(count);
  const painter = await create(flock);
  return new PaintingTrial(painter, count, (steps) =>
    judgePicture(readPixels(painter.context, FIELD.width, FIELD.height), flock, steps),
  );
}
