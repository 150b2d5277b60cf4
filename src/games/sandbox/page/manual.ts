import type { Manual } from '../../host/index.ts';

export const manual: Manual = {
  pictureText: 'Sand runs from a funnel into a valley with a lake and a wooden pier, beside a stone bowl of water.',
  instructions: [
    'The sandbox has no goal. Powders pile up, and liquids find their level: oil floats on water, and water on slime.',
    'Fire burns wood, plants, coal and oil, and sets off powder and gas. Water puts it out, and turns lava to stone. Acid eats all but steel and glass, which lava makes of sand.',
    'Seeds sprout on earth and sand, and plants grow into water. A spring gives water for ever, and a drain swallows all that flows. Wind blows loose matter along your stroke.',
    'Earth and stone topple when they are cut loose. Steel holds up what touches it, and no blast harms it.',
    'Barrels roll and planks float. Drag a rope from anywhere to one of them, or into the air to hang a new barrel. A tap with the rope pins one in place. Digging removes all three.',
    '“Invite” opens a new box of the same scene for up to eight friends, who join by a link and draw in it together. It is not saved, but “Replay” keeps it as a file.',
    '“Avalanche” is the benchmark’s scene: two million pixels, with 40% of them falling at once.',
  ],
  controls: [
    ['Pour, dig or blast', 'Drag on the field, or move with the arrow keys and hold Space'],
    ['Choose a material', 'The palette, or the key that its tooltip names: 1 to 9, F for fire, W for wood, and so on'],
    ['Dig, blast, wind, brush size', 'The palette, or D, B, V and S. The right mouse button always digs'],
    ['Pause', 'P or Escape'],
  ],
};
