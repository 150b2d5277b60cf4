// Each engine is imported only in its own pages: Bulwark's way of starting Pixi, without eval, would slow Pixi's own.
import type { Contender, Entry } from '../protocol.ts';
import { melee } from './bodies/layout.ts';
import { startMelee } from './bodies/trial.ts';
import { keepCanvasesAccelerated, type Painter, readPixels } from './drawing/context.ts';
import { type Flock, flockOfBullets, flockOfDarts } from './drawing/flock.ts';
import { judgePicture } from './drawing/reference.ts';
import { startPainting } from './drawing/trial.ts';
import { BULLET_HEIGHT_PX, START_YS_PX } from './shields/volley.ts';
import { type Trial, takeTurn } from './trial.ts';

const FAST_SPEED_PX = 10;

const PAINTERS: Record<Contender<'sprites' | 'artwork'>, (flock: Flock) => Promise<Painter>> = {
  'bulwark-webgl': async (flock) => (await import('./drawing/bulwark.ts')).spriteBatch(flock, 'webgl', true),
  'bulwark-no-simd': async (flock) => (await import('./drawing/bulwark.ts')).spriteBatch(flock, 'webgl', false),
  'bulwark-canvas': async (flock) => (await import('./drawing/bulwark.ts')).spriteBatch(flock, 'canvas', true),
  'pixi-particles': async (flock) => (await import('./drawing/pixi.ts')).particles(flock, 'webgl'),
  'pixi-canvas': async (flock) => (await import('./drawing/pixi.ts')).particles(flock, 'canvas'),
  'phaser-blitter': async (flock) => (await import('./drawing/phaser.ts')).blitter(flock),
  'phaser-gpu-layer': async (flock) => (await import('./drawing/phaser.ts')).gpuLayer(flock),
  'phaser-images': async (flock) => (await import('./drawing/phaser.ts')).images(flock, 'webgl'),
  'phaser-canvas': async (flock) => (await import('./drawing/phaser.ts')).images(flock, 'canvas'),
};

async function startTrial({ scene, contender, count }: Entry): Promise<Trial> {
  keepCanvasesAccelerated();
  if (scene === 'camera') return (await import('./drawing/camera.ts')).startPanning(contender, count);
  if (scene === 'sizes') return (await import('./drawing/sizes.ts')).startSizes(contender, count);
  if (scene === 'bodies') {
    const layout = melee(contender === 'bulwark-tenfold' ? 10 * count : count);
    const field = contender.startsWith('bulwark')
      ? (await import('./bodies/bulwark.ts')).bulwarkField(layout)
      : await (await import('./bodies/arcade.ts')).arcadeField(layout, contender === 'phaser-body-tree');
    return startMelee(field, layout);
  }
  const flock = scene === 'sprites' ? flockOfBullets(count) : flockOfDarts(count);
  const painter = await PAINTERS[contender](flock);
  const { width, height } = flock.field;
  return startPainting(painter, count, (steps) =>
    judgePicture(readPixels(painter.context, width, height), flock, steps),
  );
}

let trial: Trial;
window.peers = {
  async prepare(entry) {
    trial = await startTrial(entry);
  },
  takeTurn: (budgetMs) => takeTurn(trial, budgetMs),
  verify: () => trial.verify(),
  async fireAtShield(engine) {
    const { countHits } = await (engine === 'bulwark' ? import('./shields/bulwark.ts') : import('./shields/arcade.ts'));
    const fired = START_YS_PX.length;
    // A bullet that is no faster than it is long cannot tunnel in any engine.
    if ((await countHits(BULLET_HEIGHT_PX)) !== fired) throw new Error('Slow bullets missed the shield.');
    return { fired, tunnelled: fired - (await countHits(FAST_SPEED_PX)) };
  },
};
