import type { Setting } from '../../host/index.ts';

export const LIVES: Setting = {
  key: 'invaders.lives',
  label: 'Invaders: lives',
  takesEffect: 'From the next game',
  choices: [3, 4, 5, 6].map((lives) => [lives, String(lives)]),
};

export const BONUS: Setting = {
  key: 'invaders.bonus',
  label: 'Invaders: bonus lives',
  takesEffect: 'From the next game',
  choices: [
    ['standard', 'At 1000 and 15000'],
    [1500, 'One, at 1500'],
    [1000, 'One, at 1000'],
  ],
};

export const REPEAT_FIRE: Setting = {
  key: 'invaders.repeatFire',
  label: 'Invaders: holding fire repeats',
  choices: [
    ['touch', 'On a touch screen'],
    ['always', 'Always'],
    ['never', 'Never'],
  ],
};
