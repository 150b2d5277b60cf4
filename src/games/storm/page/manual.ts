import type { Manual } from '../../host/index.ts';

export const manual: Manual = {
  pictureText: 'Four glowing islands between pink rain from above and blue rain from below.',
  instructions: [
    'Storm is the engine under load, and has no goal. Every projectile is tested against the islands, pixel by pixel, along its whole path.',
    'Each hit carves a crater, and the islands grow back from their cores.',
    'Moving the slider starts a new storm. Open the overlay to see what a frame costs.',
  ],
  controls: [
    ['Carve', 'Drag on the field, or hold the arrow keys'],
    ['Pause', 'P or Escape'],
  ],
};
