import type { Manual } from '../../host/index.ts';

export const manual: Manual = {
  pictureText: 'Sand runs from a funnel into a valley with a lake, beside a stone bowl of water.',
  instructions: [
    'The sandbox has no goal. Powders pile up, and liquids find their level: oil floats on water, and water on slime.',
    'Earth and stone fall when they are cut loose. Steel holds up what touches it, and no blast harms it.',
    '“Invite” opens a new box of the same scene for up to eight friends, who join by a link and draw in it together. It is not saved, but “Replay” keeps it as a file.',
    '“Avalanche” is the benchmark’s scene: two million pixels, with 40% of them falling at once.',
  ],
  controls: [
    ['Pour, dig or blast', 'Drag on the field, or move with the arrow keys and hold Space'],
    ['Choose a material', 'The palette, or 1 to 9'],
    ['Dig, blast, brush size', 'The palette, or D, B and S. The right mouse button always digs'],
    ['Pause', 'P or Escape'],
  ],
};
