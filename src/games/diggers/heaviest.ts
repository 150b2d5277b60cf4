// The heaviest scene, for the benchmark: eight hard bots in a fresh cave, while its timber burns and its lakes run out.
import type { DiggersOptions } from './options.ts';

export const HEAVIEST_OPTIONS: Partial<DiggersOptions> & { seed: number } = { seed: 1, bots: 8, level: 'hard' };
export const HEAVIEST_TICKS = { first: 600, last: 1500 };
