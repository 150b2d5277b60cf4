// Each engine is imported only in its own pages: Bulwark's way of starting Pixi, without eval, would slow Pixi's own.
import type { Contender, Entry, Trial } from '../protocol.ts';
import type { Flock } from './artwork/flock.ts';
import { startArtworkTrial } from './artwork/trial.ts';
import { type CreateBattlefield, startBodiesTrial } from './bodies/trial.ts';
import type { CreateRange } from './shields/layout.ts';
import { startShieldTrial } from './shields/trial.ts';
import type { Painter, Swarm } from './sprites/swarm.ts';
import { startSpriteTrial } from './sprites/trial.ts';

const PAINTERS: Record<Contender<'sprites'>, (swarm: Swarm) => Promise<Painter>> = {
  'bare-loop': async (swarm) => (await import('./sprites/bare-loop.ts')).bareLoop(swarm, { simd: false }),
  'bare-simd': async (swarm) => (await import('./sprites/bare-loop.ts')).bareLoop(swarm, { simd: true }),
  'bulwark-webgl': async (swarm) => (await import('./sprites/bulwark.ts')).spriteBatch(swarm, 'webgl'),
  'bulwark-no-simd': async (swarm) =>
    (await import('./sprites/bulwark.ts')).spriteBatch(swarm, 'webgl', { simd: false }),
  'bulwark-canvas': async (swarm) => (await import('./sprites/bulwark.ts')).spriteBatch(swarm, 'canvas'),
  'pixi-sprites': async (swarm) => (await import('./sprites/pixi.ts')).sprites(swarm),
  'pixi-particles': async (swarm) => (await import('./sprites/pixi.ts')).particles(swarm, 'webgl'),
  'phaser-blitter': async (swarm) => (await import('./sprites/phaser.ts')).blitter(swarm, 'webgl'),
  'phaser-gpu-layer': async (swarm) => (await import('./sprites/phaser.ts')).gpuLayer(swarm),
  'pixi-canvas': async (swarm) => (await import('./sprites/pixi.ts')).particles(swarm, 'canvas'),
  'phaser-canvas': async (swarm) => (await import('./sprites/phaser.ts')).blitter(swarm, 'canvas'),
};

const ARTISTS: Record<Contender<'artwork'>, (flock: Flock) => Promise<Painter>> = {
  'bulwark-webgl': async (flock) => (await import('./artwork/bulwark.ts')).spriteBatch(flock, 'webgl'),
  'bulwark-canvas': async (flock) => (await import('./artwork/bulwark.ts')).spriteBatch(flock, 'canvas'),
  'pixi-particles': async (flock) => (await import('./artwork/pixi.ts')).particles(flock, 'webgl'),
  'phaser-images': async (flock) => (await import('./artwork/phaser.ts')).images(flock, 'webgl'),
  'phaser-gpu-layer': async (flock) => (await import('./artwork/phaser.ts')).gpuLayer(flock),
  'pixi-canvas': async (flock) => (await import('./artwork/pixi.ts')).particles(flock, 'canvas'),
  'phaser-canvas': async (flock) => (await import('./artwork/phaser.ts')).images(flock, 'canvas'),
};

const RANGES: Record<Contender<'shields'>, CreateRange> = {
  bulwark: async (layout) => (await import('./shields/bulwark.ts')).bulwarkRange(layout),
  'phaser-arcade': async (layout) => (await import('./shields/arcade.ts')).arcadeRange(layout),
};

const BATTLEFIELDS: Record<Contender<'bodies'>, CreateBattlefield> = {
  bulwark: async (layout) => (await import('./bodies/bulwark.ts')).bulwarkField(layout),
  'bulwark-tenfold': async (layout) => (await import('./bodies/bulwark.ts')).bulwarkField(layout),
  'phaser-body-tree': async (layout) => (await import('./bodies/arcade.ts')).arcadeField(layout, 'bodies'),
  'phaser-bullet-tree': async (layout) => (await import('./bodies/arcade.ts')).arcadeField(layout, 'bullets'),
};

async function startTrial({ scene, contender, count }: Entry): Promise<Trial> {
  switch (scene) {
    case 'sprites':
      return startSpriteTrial(PAINTERS[contender], count);
    case 'artwork':
      return startArtworkTrial(ARTISTS[contender], count);
    case 'camera':
      return (await import('./camera/trial.ts')).startCameraTrial(contender, count);
    case 'shields':
      return startShieldTrial(RANGES[contender], count);
    case 'bodies':
      return startBodiesTrial(BATTLEFIELDS[contender], contender === 'bulwark-tenfold' ? 10 * count : count);
  }
}

window.peers = {
  async prepare(entry: Entry): Promise<true> {
    window.peers.trial = await startTrial(entry);
    return true;
  },
};
