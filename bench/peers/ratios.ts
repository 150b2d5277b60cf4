// What the heats come to. Each ratio says what it compares.
import { threeDigits } from '../format.ts';
import type { Heat } from './heat.ts';
import { type Contender, type Samples, SCENES, type SceneName } from './protocol.ts';

type Ratio = [what: string, time: keyof Samples, ours: Contender, theirs: readonly Contender[]];

const PIXI = ['pixi-particles'] as const;
const PHASER = ['phaser-gpu-layer', 'phaser-images'] as const;
const [FULL, ONE] = ['Full-colour sprites', 'One-colour sprites on WebGL'];

const RATIOS: Record<SceneName, Ratio[]> = {
  artwork: [
    [`${FULL} on WebGL, main thread: against Pixi’s fastest way`, 'mainThread', 'bulwark-webgl', PIXI],
    [`${FULL} on WebGL, main thread: against Phaser’s fastest way`, 'mainThread', 'bulwark-webgl', PHASER],
    [`${FULL} on WebGL, whole frame: against Pixi’s fastest way`, 'wholeFrame', 'bulwark-webgl', PIXI],
    [`${FULL} on WebGL, whole frame: against Phaser’s fastest way`, 'wholeFrame', 'bulwark-webgl', PHASER],
    [
      `${FULL} on the canvas, whole frame: against the faster peer’s canvas`,
      'wholeFrame',
      'bulwark-canvas',
      ['pixi-canvas', 'phaser-canvas'],
    ],
    [
      `${FULL}, whole frame: our canvas against the fastest peer on either renderer`,
      'wholeFrame',
      'bulwark-canvas',
      SCENES.artwork.filter(isPeer),
    ],
  ],
  sprites: [
    [`${ONE}, main thread, all moved by JavaScript: against Pixi’s fastest way`, 'mainThread', 'bulwark-no-simd', PIXI],
    [
      `${ONE}, main thread, all moved by JavaScript: against Phaser’s fastest way`,
      'mainThread',
      'bulwark-no-simd',
      ['phaser-gpu-layer', 'phaser-blitter'],
    ],
    [`${ONE}, whole frame: against Pixi’s fastest way`, 'wholeFrame', 'bulwark-no-simd', PIXI],
    [
      `${ONE}, main thread: Bulwark moved by SIMD against itself moved by JavaScript`,
      'mainThread',
      'bulwark-webgl',
      ['bulwark-no-simd'],
    ],
  ],
  sizes: [
    [
      'Sprites of 24x24 on the canvas, each with its own scale: against stamps',
      'wholeFrame',
      'scaled-24',
      ['stamped-24'],
    ],
    ['Turned sprites of 60x60 on the canvas: against upright stamps', 'wholeFrame', 'turned-60', ['stamped-60']],
  ],
  camera: [
    [
      'A canvas frame with a camera on 4096x4096: against the same view of 1024x576',
      'wholeFrame',
      'large-world',
      ['small-world'],
    ],
  ],
  bodies: [
    [
      '10,000 bullets against 1,000 moving bodies: against Phaser Arcade’s fastest way',
      'mainThread',
      'bulwark',
      SCENES.bodies.filter(isPeer),
    ],
    ['Ten times the bullets and bodies: against that tick', 'mainThread', 'bulwark-tenfold', ['bulwark']],
  ],
};

export function isPeer(contender: Contender): boolean {
  return /^(pixi|phaser)/.test(contender);
}

/** One contender's time beside the least of some others'. A ratio that needs one who has no result is left out. */
export function findRatios(scene: SceneName, heat: Heat): [what: string, figure: string][] {
  // Scrolling costs a large world most in a few frames, which a median would hide.
  const statistic = scene === 'camera' ? 'mean' : 'p50';
  return RATIOS[scene].flatMap(([what, time, contender, others]) => {
    const timeOf = (name: Contender): number => heat[name]?.[time][statistic] ?? Number.NaN;
    const [ours, theirs] = [timeOf(contender), Math.min(...others.map(timeOf))];
    const ratio = Math.max(ours / theirs, theirs / ours);
    if (!Number.isFinite(ratio)) return [];
    const verdict = `${ratio.toFixed(ratio < 2 ? 2 : 1)}x ${ours < theirs ? 'less' : 'more'} time`;
    return [[what, `${verdict}: ${threeDigits(ours)} ms against ${threeDigits(theirs)}`]];
  });
}
