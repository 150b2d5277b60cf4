import { Bitmap, createWorld, move, simd, spawnRun, wrapAround } from 'bulwark-engine';
import { createStage, SpriteBatch, type Stage } from 'bulwark-engine/render';
import { gridSheet } from 'bulwark-engine/sheets';
import { BULLET_FRAMES, DARTS, paintAtlas } from './art.ts';
import { contextOf, type Painter, type RendererKind } from './context.ts';
import { type Flock, wrap } from './flock.ts';

interface Motion {
  columns: { x: Float32Array; y: Float32Array; angle?: Float32Array };
  step(): void;
}

/** A black stage with a pixel for each unit. */
export function startStage(field: Flock['field'], kind: RendererKind): Promise<Stage> {
  const host = document.body.appendChild(document.createElement('div'));
  Object.assign(host.style, { width: `${field.width}px`, height: `${field.height}px` });
  return createStage(host, { ...field, background: 0 }, kind);
}

export function dartSheet(): ReturnType<typeof gridSheet> {
  const { width, height, cell, anchor } = DARTS;
  return gridSheet(paintAtlas(DARTS), { grid: [width, height], spacing: cell.width - width, anchor: [anchor, anchor] });
}

/** The darts are always moved by the peers' loop. The bullets are moved by a world, if `mayUseWorld`. */
export async function spriteBatch(flock: Flock, kind: RendererKind, mayUseWorld: boolean): Promise<Painter> {
  const stage = await startStage(flock.field, kind);
  const isDarts = flock.art === DARTS;
  const motion = mayUseWorld && !isDarts ? worldMotion(flock) : loopMotion(flock);
  const frames = BULLET_FRAMES.map(({ picture, color }) => ({ mask: Bitmap.fromPicture(picture), color }));
  const looks = isDarts ? { sheet: dartSheet() } : { ...flock.field, frames };
  const columns = { ...motion.columns, frame: flock.frame };
  stage.root.addChild(new SpriteBatch({ ...looks, columns, constant: ['frame'] }));
  return {
    context: contextOf(stage.canvas, kind),
    blits: kind === 'canvas',
    step(): void {
      motion.step();
      stage.render();
    },
  };
}

/** As a game would: one run of rows in a world, moved by the engine's systems. */
function worldMotion({ field, spanX, spanY, startX, startY, speedX, speedY }: Flock): Motion {
  const count = startX.length;
  const world = createWorld({ seed: 0, ...field, entities: 1, rows: count, simd });
  const { Position, Velocity } = world;
  const run = spawnRun(world, { count });
  const first = world.Run.first[run];
  Position.x.set(startX, first);
  Position.y.set(startY, first);
  Velocity.x.set(speedX, first);
  Velocity.y.set(speedY, first);
  return {
    columns: { x: Position.x.subarray(first), y: Position.y.subarray(first) },
    step(): void {
      move(world);
      wrapAround(world, run, spanX, spanY);
    },
  };
}

/** With the loop that the peers use, so that only the drawing differs from theirs. */
function loopMotion(flock: Flock): Motion {
  const angle = flock.startDegrees?.slice();
  const columns = { x: Float32Array.from(flock.startX), y: Float32Array.from(flock.startY), ...(angle && { angle }) };
  return { columns, step: () => moveColumns(columns, flock) };
}

function moveColumns({ x, y, angle }: Motion['columns'], { speedX, speedY, spanX, spanY, spinDegrees }: Flock): void {
  for (let i = 0; i < speedX.length; i++) {
    x[i] = wrap(x[i] + speedX[i], spanX);
    y[i] = wrap(y[i] + speedY[i], spanY);
    if (angle && spinDegrees) angle[i] += spinDegrees[i];
  }
}
