import { SpriteBatch } from 'bulwark-engine/render';
import { gridSheet } from 'bulwark-engine/sheets';
import { contextOf, type RendererKind } from '../sprites/context.ts';
import { type Painter, wrap } from '../sprites/swarm.ts';
import { startStage } from '../start-stage.ts';
import { CELL_PX, paintAtlas, SIDE_PX } from './art.ts';
import { FIELD, type Flock } from './flock.ts';

export function dartSheet(): ReturnType<typeof gridSheet> {
  return gridSheet(paintAtlas(), { grid: [SIDE_PX, SIDE_PX], spacing: CELL_PX - SIDE_PX, anchor: [0.5, 0.5] });
}

export async function spriteBatch(flock: Flock, kind: RendererKind): Promise<Painter> {
  const stage = await startStage(FIELD, kind);
  const [x, y, angle] = [flock.startX, flock.startY, flock.startDegrees].map((start) => start.slice());
  const columns = { x, y, angle, frame: flock.frame };
  stage.root.addChild(new SpriteBatch({ sheet: dartSheet(), columns, constant: ['frame'] }));
  return {
    context: contextOf(stage.canvas, kind),
    blits: kind === 'canvas',
    step(): void {
      moveColumns(x, y, angle, flock);
      stage.render();
    },
  };
}

function moveColumns(x: Float32Array, y: Float32Array, angle: Float32Array, flock: Flock): void {
  const { count, speedX, speedY, spinDegrees } = flock;
  const { width, height } = FIELD;
  for (let i = 0; i < count; i++) {
    x[i] = wrap(x[i] + speedX[i], width);
    y[i] = wrap(y[i] + speedY[i], height);
    angle[i] += spinDegrees[i];
  }
}
