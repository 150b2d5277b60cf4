import type { Manual } from '../../host/index.ts';

export const manual: Manual = {
  pictureText: 'Stacks of numbered tiles standing at the bottom of a stone well. One tile is selected.',
  instructions: [
    'Select any tile, then push it into an equal neighbour: the two become one of twice the value. Whatever loses its support falls.',
    'You can also slide a tile sideways into an empty cell. Any other push is refused, and the tile shakes.',
    'A new tile falls after every merge or slide. So a merge keeps the number of tiles as it is, and a slide adds one for good.',
    'Make 2048 to win. A full board is not yet lost: the game is over only when no two equal tiles touch.',
    'The standard game is hard. In easy mode the falling tiles grow as your largest does.',
  ],
  controls: [
    [
      'Join',
      'Select a tile, and click or tap its equal neighbour. Or press the digit between them; with Shift they join to the right',
    ],
    ['Select', 'Click or tap a tile, Shift + arrow keys, or I J K L'],
    ['Push', 'Arrow keys, W A S D, a swipe, or drag the tile'],
    ['Undo, redo', 'U, R. Undo also takes back a restart'],
    ['Hint', 'H selects a tile and shows which way to push it'],
    ['Try again', 'Enter, once the game is won or lost'],
  ],
};
