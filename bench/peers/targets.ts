// The speed targets that this benchmark covers, judged on the medians of one run.
import { threeDigits } from './format.ts';
import type { Result } from './heat.ts';
import { type Contender, SCENES, type SceneName } from './protocol.ts';
import { FIXED_COUNTS, TARGET_COUNT } from './schedule.ts';

const PEERS = SCENES.sprites.filter((name) => /^(pixi|phaser)-/.test(name));

export interface Judgement {
  what: string;
  target: string;
  /** Null if the run left out something that the target needs. */
  value: number | null;
  figure: string;
  outcome: 'met' | 'missed' | 'not measured';
}

export function judgeTargets(results: readonly Result[], hasGpu: boolean): Judgement[] {
  const find = (contender: Contender, scene: SceneName): Result | undefined =>
    results.findLast(
      (row) =>
        row.scene === scene && row.contender === contender && (row.count === TARGET_COUNT || scene in FIXED_COUNTS),
    );
  // NaN carries a missing result through the arithmetic.
  const cpuIn = (scene: SceneName) => (contender: Contender) => find(contender, scene)?.cpuMs.p50 ?? Number.NaN;
  const frameIn = (scene: SceneName) => (contender: Contender) => find(contender, scene)?.frameMs.p50 ?? Number.NaN;
  const [cpu, artCpu, shieldsCpu] = [cpuIn('sprites'), cpuIn('artwork'), cpuIn('shields')];
  const [frame, artFrame] = [frameIn('sprites'), frameIn('artwork')];
  // Means, since scrolling costs a large world most in a few frames.
  const cameraFrame = (contender: Contender): number => find(contender, 'camera')?.frameMs.mean ?? Number.NaN;
  const peerCanvas = Math.min(artFrame('pixi-canvas'), artFrame('phaser-canvas'));
  const ours = cpu('bulwark-webgl');
  const softwareRatio = hasGpu ? Number.NaN : Math.min(...PEERS.map(frame)) / frame('bulwark-canvas');
  const bodiesCpu = cpuIn('bodies');
  const bestArcade = Math.min(bodiesCpu('phaser-body-tree'), bodiesCpu('phaser-bullet-tree'));
  return [
    judge('cpuMs: bulwark-webgl / bare-loop', ours / cpu('bare-loop'), 'at most', 1.5),
    judge('cpuMs: pixi-particles / bulwark-webgl', cpu('pixi-particles') / ours, 'at least', 2.5),
    judge('cpuMs: phaser-blitter / bulwark-webgl', cpu('phaser-blitter') / ours, 'at least', 8),
    judge('cpuMs: fastest peer / bulwark-webgl', Math.min(...PEERS.map(cpu)) / ours, 'above', 1),
    judge('frameMs with no GPU: fastest peer / bulwark-canvas', softwareRatio, 'at least', 10),
    judge(
      'artwork, cpuMs: pixi-particles / bulwark-webgl',
      artCpu('pixi-particles') / artCpu('bulwark-webgl'),
      'at least',
      4,
    ),
    judge(
      'artwork, frameMs: faster peer canvas / bulwark-canvas',
      peerCanvas / artFrame('bulwark-canvas'),
      'at least',
      10,
    ),
    judge(
      'camera, mean frameMs: large-world / small-world',
      cameraFrame('large-world') / cameraFrame('small-world'),
      'at most',
      1.5,
    ),
    judge('shields: phaser-arcade / bulwark', shieldsCpu('phaser-arcade') / shieldsCpu('bulwark'), 'at least', 50),
    judge(
      'shields: bullets of bulwark that tunnel',
      find('bulwark', 'shields')?.tunnelled ?? Number.NaN,
      'at most',
      0,
      '',
    ),
    judge('bodies: faster Phaser / bulwark', bestArcade / bodiesCpu('bulwark'), 'at least', 5),
    judge('bodies: bulwark-tenfold / bulwark', bodiesCpu('bulwark-tenfold') / bodiesCpu('bulwark'), 'at most', 12),
  ];
}

function judge(
  what: string,
  value: number,
  bound: 'at most' | 'at least' | 'above',
  limit: number,
  unit = 'x',
): Judgement {
  const target = `${bound} ${limit}${unit}`;
  if (Number.isNaN(value)) return { what, target, value: null, figure: '-', outcome: 'not measured' };
  const met = { 'at most': value <= limit, 'at least': value >= limit, above: value > limit }[bound];
  return { what, target, value, figure: threeDigits(value) + unit, outcome: met ? 'met' : 'missed' };
}
