// What the Node side and the page agree on.

/** Who runs in each scene. */
export const SCENES = {
  sprites: [
    'bulwark-webgl',
    'bulwark-no-simd',
    'bulwark-canvas',
    'pixi-particles',
    'phaser-blitter',
    'phaser-gpu-layer',
  ],
  artwork: [
    'bulwark-webgl',
    'bulwark-canvas',
    'pixi-particles',
    'phaser-images',
    'phaser-gpu-layer',
    'pixi-canvas',
    'phaser-canvas',
  ],
  sizes: ['stamped-24', 'scaled-24', 'stamped-60', 'turned-60'],
  camera: ['small-world', 'large-world'],
  bodies: ['bulwark', 'bulwark-tenfold', 'phaser-body-tree', 'phaser-bullet-tree'],
} as const;
/** The ratios of the scenes that draw sprites are taken at this many. */
export const MAIN_COUNT = 100_000;

export type SceneName = keyof typeof SCENES;
export type Contender<Scene extends SceneName = SceneName> = (typeof SCENES)[Scene][number];
export type Entry = { [Scene in SceneName]: { scene: Scene; contender: Contender<Scene>; count: number } }[SceneName];

/** In milliseconds. */
export interface Samples {
  mainThread: number[];
  /** Until a pixel of the finished picture has been read back. */
  wholeFrame: number[];
}

declare global {
  interface Window {
    peers: {
      prepare(entry: Entry): Promise<void>;
      takeTurn(budgetMs: number): Samples;
      verify(): string[];
      fireAtShield(engine: 'bulwark' | 'arcade'): Promise<{ fired: number; tunnelled: number }>;
    };
  }
}
