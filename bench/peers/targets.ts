// The speed targets that this benchmark covers, judged on the medians of one run.
import { threeDigits } from './format.ts';
import type { Result } from './heat.ts';
import { type Contender, SPRITE_CONTENDERS } from './protocol.ts';
import { TARGET_COUNT } from './schedule.ts';

const PEERS = SPRITE_CONTENDERS.filter((name) => /^(pixi|phaser)-/.test(name));

export interface Judgement {
  what: string;
  target: string;
  /** Null if the run left out something that the target needs. */
  value: number | null;
  figure: string;
  outcome: 'met' | 'missed' | 'not measured';
}

export function judgeTargets(results: readonly Result[], hasGpu: boolean): Judgement[] {
  const find = (contender: Contender): Result | undefined =>
    results.find((row) => row.contender === contender && (row.scene === 'shields' || row.count === TARGET_COUNT));
  // NaN carries a missing result through the arithmetic.
  const cpu = (contender: Contender): number => find(contender)?.cpuMs.p50 ?? Number.NaN;
  const frame = (contender: Contender): number => find(contender)?.frameMs.p50 ?? Number.NaN;
  const ours = cpu('bulwark-webgl');
  const softwareRatio = hasGpu ? Number.NaN : Math.min(...PEERS.map(frame)) / frame('bulwark-canvas');
  return [
    judge('cpuMs: bulwark-webgl / bare-loop', ours / cpu('bare-loop'), 'at most', 1.5),
    judge('cpuMs: pixi-particles / bulwark-webgl', cpu('pixi-particles') / ours, 'at least', 2.5),
    judge('cpuMs: phaser-blitter / bulwark-webgl', cpu('phaser-blitter') / ours, 'at least', 8),
    judge('cpuMs: fastest peer / bulwark-webgl', Math.min(...PEERS.map(cpu)) / ours, 'above', 1),
    judge('frameMs with no GPU: fastest peer / bulwark-canvas', softwareRatio, 'at least', 10),
    judge('shields: phaser-arcade / bulwark', cpu('phaser-arcade') / cpu('bulwark'), 'at least', 50),
    judge('shields: bullets of bulwark that tunnel', find('bulwark')?.tunnelled ?? Number.NaN, 'at most', 0, ''),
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
