// What the Node side and the page agree on.

export const SPRITE_CONTENDERS = [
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
export const SHIELD_CONTENDERS = ['bulwark', 'phaser-arcade'] as const;
export const SHIELD_BULLETS = 1000;

export type SpriteContender = (typeof SPRITE_CONTENDERS)[number];
export type ShieldContender = (typeof SHIELD_CONTENDERS)[number];
export type Contender = SpriteContender | ShieldContender;

/** One row of the results. */
export type Entry =
  | { scene: 'sprites'; contender: SpriteContender; count: number }
  | { scene: 'shields'; contender: ShieldContender; count: number };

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
  webglRenderer(): string | null;
  trial?: Trial;
}

declare global {
  interface Window {
    peers: PageApi;
  }
}
