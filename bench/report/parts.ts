// The parts of the published report, and the report's form.
import type { Figure, Table } from '../figures.ts';

export const REPORT_PATH = 'docs/figures.json';

/** Each is a script of package.json, its file in lib/bench, and its flags. */
export const PARTS = {
  artwork: ['bench:peers', 'peers.js', '--scenes artwork --counts 10k,100k,1M'],
  sprites: [
    'bench:peers',
    'peers.js',
    '--scenes sprites --counts 100k --rounds 6 --contenders bulwark-webgl,bulwark-no-simd,bulwark-canvas,pixi-particles,phaser-blitter,phaser-gpu-layer',
  ],
  collision: ['bench:peers', 'peers.js', '--scenes camera,shields,bodies'],
  frames: ['bench', 'frames.js', '--renderer auto'],
  simulation: ['bench:headless', 'headless.js', ''],
  terrain: ['bench:terrain', 'terrain.js', ''],
  site: ['bench:costs', 'costs.js', 'download garbage crater saves'],
  release: ['bench:release', 'release.js', ''],
} as const;

export type PartName = keyof typeof PARTS;

export interface MeasuredPart {
  command: string;
  /** With "-dirty" if the working tree differed from it in more than the docs. */
  commit: string;
  date: string;
  seconds: number;
  machine: string;
  /** With the renderer behind WebGL2. */
  browser?: string;
  figures: Figure[];
  tables: Table[];
}

export type FiguresReport = Partial<Record<PartName, MeasuredPart>>;
