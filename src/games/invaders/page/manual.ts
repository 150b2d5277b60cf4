import type { Manual } from '../../host/index.ts';

export const manual: Manual = {
  pictureText: 'Rows of aliens above four battered green shields and a cannon.',
  instructions: [
    'Shoot the fleet before it lands. Aliens are worth 10, 20 or 30 points, and the fewer there are, the faster they march.',
    'You have one shot in the air at a time. Shots, bombs and the aliens themselves all wear the shields away.',
    'The saucer is worth 50 to 300 points. Count your shots: it is not luck.',
    'Two players take turns, each with their own fleet and shields.',
    'In Practice, from the menu, shoot a window through a shield, drop a bomb with a click, a tap or the down arrow, and restore the shields at will.',
  ],
  controls: [
    ['Start, resume', 'Space, Enter, a tap or a gamepad button. 1 and 2 choose the number of players'],
    ['Move', 'Left and right arrows, A and D, the stick, or the left thumb'],
    ['Fire', 'Space, a gamepad button, or the right thumb'],
    ['Pause', 'P, Escape or Start'],
    ['Mute', 'M'],
  ],
};
