import type { Trial } from '../../protocol.ts';
import { PaintingTrial } from '../painting-trial.ts';
import { keepCanvasesAccelerated, readPixels } from './context.ts';
import { countWrongPixels, countWrongPositions } from './reference.ts';
import { createSwarm, FIELD, type Painter, type Swarm } from './swarm.ts';

export async function startSpriteTrial(create: (swarm: Swarm) => Promise<Painter>, count: number): Promise<Trial> {
  keepCanvasesAccelerated();
  const swarm = createSwarm(count);
  const painter = await create(swarm);
  const findFaults = (steps: number): string[] => {
    const wrong = painter.uploaded
      ? countWrongPositions(painter.uploaded(), swarm, steps)
      : countWrongPixels(readPixels(painter.context, FIELD.width, FIELD.height), swarm, steps);
    return wrong > 0
      ? [`${wrong} ${painter.uploaded ? 'uploaded positions' : 'pixels'} differ from the reference`]
      : [];
  };
  return new PaintingTrial(painter, count, findFaults, { emptiesDraws: true });
}
