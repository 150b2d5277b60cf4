// What the Node side and the page agree on.

const SPRITE_CONTENDERS = [
  'bare-loop',
  'bare-simd',
  'bulwark-webgl',
  'bulwark-no-simd',
  'bulwark-canvas',
  'pixi-sprites',
  'pixi-particles',
  'phaser-blitter',
  'phaser-gpu-layer',
  'pixi-canvas',
  'phaser-canvas',
] as const;
const ARTWORK_CONTENDERS = [
  'bulwark-webgl',
  'bulwark-canvas',
  'pixi-particles',
  'phaser-images',
  'phaser-gpu-layer',
  'pixi-canvas',
  'phaser-canvas',
] as const;

/** Who runs in each scene, in the order in which the scenes run. */
export const SCENES = {
  sprites: SPRITE_CONTENDERS,
  artwork: ARTWORK_CONTENDERS,
  camera: ['small-world', 'large-world'],
  shields: ['bulwark', 'phaser-arcade'],
  bodies: ['bulwark', 'bulwark-tenfold', 'phaser-body-tree', 'phaser-bullet-tree'],
} as const;

export type SceneName = keyof typeof SCENES;
export type Contender<Scene extends SceneName = SceneName> = (typeof SCENES)[Scene][number];

/** One row of the results. */
export type Entry = { [Scene in SceneName]: { scene: Scene; contender: Contender<Scene>; count: number } }[SceneName];

export interface Samples {
  /** The main thread's work. */
  cpuMs: number[];
  /** The same span as `cpuMs`, with whatever the thread spent waiting for the GPU to draw. */
  submitMs: number[];
  /** Until a pixel of the finished picture has been read back. */
  frameMs: number[];
}

export interface Tunnelling {
  fastBullets: number;
  tunnelled: number;
}

export interface Verdict {
  /** How the contender's work differs from the reference. Empty if it does not. */
  faults: string[];
  tunnelling?: Tunnelling;
}

/** A contender that is set up in a page of its own. */
export interface Trial {
  /** Runs for about this long, or for one frame if that takes longer. */
  takeTurn(budgetMs: number): Samples;
  /** Call it last: it may slow the contender down. */
  verify(): Promise<Verdict>;
}

export interface PageApi {
  prepare(entry: Entry): Promise<true>;
  trial?: Trial;
}

declare global {
  interface Window {
    peers: PageApi;
  }
}
