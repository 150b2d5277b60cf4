// Sprites on the canvas that are painted afresh in each frame, beside stamps of the same area.
import { Random } from 'bulwark-engine';
import { SpriteBatch } from 'bulwark-engine/render';
import { gridSheet } from 'bulwark-engine/sheets';
import type { Contender } from '../../protocol.ts';
import type { Trial } from '../trial.ts';
import { DARTS, paintAtlas } from './art.ts';
import { startStage } from './bulwark.ts';
import { contextOf, readPixels } from './context.ts';
import { startPainting } from './trial.ts';

const VIEW = { width: 1280, height: 720 };
/** How many times as wide as a dart each is. A sprite with a scale of its own has no stamp, and nor has a large turned one. */
const KINDS = {
  'stamped-24': { times: 2, turns: true, scales: false },
  'scaled-24': { times: 2, turns: true, scales: true },
  'stamped-60': { times: 5, turns: false, scales: false },
  'turned-60': { times: 5, turns: true, scales: false },
};

/** They cover as much as `count` darts do. */
export async function startSizes(contender: Contender<'sizes'>, count: number): Promise<Trial> {
  const { times, turns, scales } = KINDS[contender];
  const [stage, random] = [await startStage(VIEW, 'canvas'), new Random(1)];
  const [width, height] = [times * DARTS.width, times * DARTS.height];
  const pixelOf = (frame: number, x: number, y: number) => DARTS.pixelOf(frame, x / times, y / times);
  const atlas = paintAtlas({ ...DARTS, width, height, cell: { width, height }, pixelOf });
  const length = Math.round(count / (times * times));
  const column = (from: number, to: number) =>
    Float32Array.from({ length }, () => from + (to - from) * random.fraction());
  const columns = {
    x: column(0, VIEW.width),
    y: column(0, VIEW.height),
    frame: Uint8Array.from(column(0, DARTS.frameCount)),
    angle: turns ? column(0, 360) : undefined,
    scale: scales ? column(0.9, 1.1) : undefined,
  };
  stage.root.addChild(
    new SpriteBatch({ sheet: gridSheet(atlas, { grid: [width, height], anchor: [0.5, 0.5] }), columns }),
  );
  const step = (): void => {
    for (let i = 0; i < length; i++) columns.x[i] = (columns.x[i] + 1) % VIEW.width;
    stage.render();
  };
  const context = contextOf(stage.canvas, 'canvas');
  return startPainting({ context, step, blits: true }, length, () => {
    const lit = readPixels(context, VIEW.width, VIEW.height).filter((byte, i) => i % 4 === 0 && byte > 0).length;
    const expected = 1 - Math.exp((-0.5 * count * DARTS.width * DARTS.height) / (VIEW.width * VIEW.height));
    return lit < 0.9 * expected * VIEW.width * VIEW.height ? [`only ${lit} pixels were drawn`] : [];
  });
}
