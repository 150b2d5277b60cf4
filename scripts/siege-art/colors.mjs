// The game's palette, and the letters that stand for its colours in text pictures.
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

// Node 20 cannot import TypeScript by itself.
export const { module: palette } = await runnerImport(
  fileURLToPath(new URL('../../assets/siege/palette.ts', import.meta.url)),
);
export const { INK, WHITE, ramps } = palette;

/** No colour: a pixel that shows what lies behind it. */
export const CLEAR = -1;

/** Each ramp's letters, from dark to light. */
const RAMP_LETTERS = {
  steel: '12345',
  brass: 'abcde',
  cyan: 'fghij',
  magenta: 'mnopq',
  acid: 'rstu',
  bone: 'vxyz',
  fire: 'ABCDE',
};

export const legend = {
  '.': CLEAR,
  '#': WHITE,
  k: INK,
  ...Object.fromEntries(
    Object.entries(RAMP_LETTERS).flatMap(([name, letters]) =>
      [...letters].map((letter, i) => [letter, ramps[name][i]]),
    ),
  ),
};

export function mix(from, to, share) {
  const channel = (shift) => Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** Scales each channel, which keeps a dark colour's hue where mixing it with white would turn it grey. */
export function brightened(color, factor) {
  const channel = (shift) => Math.min(255, Math.round(((color >> shift) & 255) * factor)) << shift;
  return channel(16) | channel(8) | channel(0);
}
