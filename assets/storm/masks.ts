// Storm's projectiles, 3x7, and the crater that each leaves.
export const BULLET = [
  '.#.',
  '###',
  '.#.',
  '.#.',
  '.#.',
  '...',
  '.#.',
];

export const BOMB = [
  '.#.',
  '...',
  '.#.',
  '.#.',
  '.#.',
  '###',
  '.#.',
];

export const CRATER = [
  '.###.',
  '#####',
  '.###.',
];
