// What the results of one run come to. Each ratio says what it compares.
import type { Figure } from '../figures.ts';
import { threeDigits } from './format.ts';
import type { Result } from './heat.ts';
import { type Contender, SCENES, type SceneName } from './protocol.ts';
import { FIXED_COUNTS, MAIN_COUNT } from './schedule.ts';

type Time = (contender: Contender) => number;

/** A ratio that needs a contender who did not run, or failed, is left out. */
export function findRatios(results: readonly Result[]): Figure[] {
  const find = (scene: SceneName, contender: Contender): Result | undefined =>
    results.findLast(
      (row) =>
        row.scene === scene && row.contender === contender && (row.count === MAIN_COUNT || scene in FIXED_COUNTS),
    );
  // NaN carries a missing result through the arithmetic.
  const timeOf =
    (scene: SceneName, time: 'cpuMs' | 'submitMs' | 'frameMs', of: 'p50' | 'mean' = 'p50'): Time =>
    (contender) =>
      find(scene, contender)?.[time][of] ?? Number.NaN;
  const [artCpu, artFrame] = [timeOf('artwork', 'cpuMs'), timeOf('artwork', 'frameMs')];
  const [smallCpu, smallFrame] = [timeOf('sprites', 'submitMs'), timeOf('sprites', 'frameMs')];
  const bodies = timeOf('bodies', 'cpuMs');
  const phaserWays: Contender[] = ['phaser-gpu-layer', 'phaser-images'];
  const peers = SCENES.artwork.filter((name) => !name.startsWith('bulwark'));
  const tunnelled = SCENES.shields.map((name) => find('shields', name));

  const ratios: [string, string | undefined][] = [
    [
      'Full-colour sprites on WebGL, main thread: against Pixi’s fastest way',
      against(artCpu, 'bulwark-webgl', ['pixi-particles']),
    ],
    [
      'Full-colour sprites on WebGL, main thread: against Phaser’s fastest way',
      against(artCpu, 'bulwark-webgl', phaserWays),
    ],
    [
      'Full-colour sprites on WebGL, whole frame: against Pixi’s fastest way',
      against(artFrame, 'bulwark-webgl', ['pixi-particles']),
    ],
    [
      'Full-colour sprites on WebGL, whole frame: against Phaser’s fastest way',
      against(artFrame, 'bulwark-webgl', phaserWays),
    ],
    [
      'Full-colour sprites on the canvas, whole frame: against the faster peer’s canvas',
      against(artFrame, 'bulwark-canvas', ['pixi-canvas', 'phaser-canvas']),
    ],
    [
      'Full-colour sprites, whole frame: our canvas against the fastest peer on either renderer',
      against(artFrame, 'bulwark-canvas', peers),
    ],
    [
      'One-colour sprites on WebGL, main thread, all moved by JavaScript: against Pixi’s fastest way',
      against(smallCpu, 'bulwark-no-simd', ['pixi-particles']),
    ],
    [
      'One-colour sprites on WebGL, main thread, all moved by JavaScript: against Phaser’s fastest way',
      against(smallCpu, 'bulwark-no-simd', ['phaser-gpu-layer', 'phaser-blitter']),
    ],
    [
      'One-colour sprites on WebGL, whole frame: against Pixi’s fastest way',
      against(smallFrame, 'bulwark-no-simd', ['pixi-particles']),
    ],
    [
      'One-colour sprites on WebGL, main thread: Bulwark moved by SIMD against itself moved by JavaScript',
      against(smallCpu, 'bulwark-webgl', ['bulwark-no-simd']),
    ],
    // Means, since scrolling costs a large world most in a few frames.
    [
      'A canvas frame with a camera on 4096x4096: against the same view of 1024x576',
      against(timeOf('camera', 'frameMs', 'mean'), 'large-world', ['small-world']),
    ],
    [
      '10,000 bullets against 1,000 moving bodies: against Phaser Arcade’s fastest way',
      against(bodies, 'bulwark', ['phaser-body-tree', 'phaser-bullet-tree']),
    ],
    ['Ten times the bullets and bodies: against that tick', against(bodies, 'bulwark-tenfold', ['bulwark'])],
    [
      'Fast bullets that pass through a shield one pixel thick',
      tunnelled[0] &&
        tunnelled[1] &&
        `${tunnelled[0].tunnelled} of ${tunnelled[0].fastBullets}; in Phaser Arcade, ${tunnelled[1].tunnelled}`,
    ],
  ];
  return ratios.flatMap(([what, figure]) => (figure ? [{ what, figure }] : []));
}

/** One contender's time beside the least of some others'. */
function against(time: Time, contender: Contender, others: readonly Contender[]): string | undefined {
  const [ours, theirs] = [time(contender), Math.min(...others.map(time))];
  const ratio = Math.max(ours / theirs, theirs / ours);
  if (!Number.isFinite(ratio)) return undefined;
  return `${ratio.toFixed(ratio < 2 ? 2 : 1)}x ${ours < theirs ? 'less' : 'more'} time: ${threeDigits(ours)} ms against ${threeDigits(theirs)}`;
}
