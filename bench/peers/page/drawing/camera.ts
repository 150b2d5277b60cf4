// One view, on the canvas, of a small world or a large one. Both are equally full, and in each frame the camera moves
// and a crater is dug in view. In the large one it keeps coming to ground that it has not shown.
import { Bitmap, Random } from 'bulwark-engine';
import { BitmapSprite, Camera, SpriteBatch } from 'bulwark-engine/render';
import type { Contender } from '../../protocol.ts';
import type { Trial } from '../trial.ts';
import { DARTS } from './art.ts';
import { dartSheet, startStage } from './bulwark.ts';
import { contextOf, readPixels } from './context.ts';
import { startPainting } from './trial.ts';

const VIEW = { width: 960, height: 540 };
const WORLDS = { 'small-world': { width: 1024, height: 576 }, 'large-world': { width: 4096, height: 4096 } };
const PAN_PX = { x: 4, y: 3 };
const ISLAND_STEP_PX = 128;
const CRATER_RADIUS_PX = 12;
/** No blend of the darts has it. */
const GROUND = 0x000001;

/** `count` is the number of sprites in view. */
export async function startPanning(contender: Contender<'camera'>, count: number): Promise<Trial> {
  const { width, height } = WORLDS[contender];
  const [stage, camera, random] = [await startStage(VIEW, 'canvas'), new Camera(), new Random(1)];
  const ground = new Bitmap(width, height);
  for (let y = 0; y <= height; y += ISLAND_STEP_PX) {
    for (let x = 0; x <= width; x += ISLAND_STEP_PX) ground.fillCircle(x, y, 50);
  }
  const length = Math.round((count * width * height) / (VIEW.width * VIEW.height));
  const column = (limit: number): Float32Array => Float32Array.from({ length }, () => random.below(limit));
  const columns = {
    x: column(width),
    y: column(height),
    angle: column(360),
    frame: Uint8Array.from(column(DARTS.frameCount)),
  };
  camera.world.addChild(new SpriteBatch({ sheet: dartSheet(), columns }), new BitmapSprite(ground, { color: GROUND }));
  stage.root.addChild(camera.root);
  stage.camera = camera;

  let frame = 0;
  const step = (): void => {
    const left = bounce(++frame * PAN_PX.x, width - VIEW.width);
    const top = bounce(frame * PAN_PX.y, height - VIEW.height);
    const [x, y] = [left + random.below(VIEW.width), top + random.below(VIEW.height)];
    // Digging and filling in turn, so that there is always ground to change.
    if (ground.get(x, y)) ground.eraseCircle(x, y, CRATER_RADIUS_PX);
    else ground.fillCircle(x, y, CRATER_RADIUS_PX);
    camera.jumpTo(left + VIEW.width / 2, top + VIEW.height / 2);
    camera.update(frame);
    stage.render();
  };
  const context = contextOf(stage.canvas, 'canvas');
  return startPainting({ context, step, blits: true }, count, () => {
    const pixels = new DataView(readPixels(context, VIEW.width, VIEW.height).buffer);
    const corner = camera.toWorld(0, 0);
    let wrong = 0;
    for (let i = 0; i < VIEW.width * VIEW.height; i++) {
      const solid = ground.get(corner.x + (i % VIEW.width), corner.y + Math.floor(i / VIEW.width));
      if (solid !== (pixels.getUint32(4 * i) >>> 8 === GROUND)) wrong++;
    }
    return wrong > 0 ? [`${wrong} pixels of ground differ from the bitmap`] : [];
  });
}

/** Goes to and fro between 0 and `span`. */
function bounce(distance: number, span: number): number {
  return span - Math.abs((distance % (2 * span)) - span);
}
