import type { Manual } from '../../host/index.ts';

export const manual: Manual = {
  pictureText: 'A 4 by 4 board of coloured, numbered tiles, with the largest in a corner.',
  instructions: [
    'A move slides every tile as far as it will go. Two equal tiles that meet become one of twice the value, and you score that value.',
    'After each move that changes the board, a new 2 or 4 appears.',
    'Make 2048 to win, then keep going if you like. The game is over when nothing can move.',
    'Each board size has its own game and best score. The best made with undo or hints is kept apart, as “with help”.',
  ],
  controls: [
    ['Move', 'Arrow keys, W A S D, or a swipe or drag anywhere'],
    ['Undo, redo', 'U, R. Undo also takes back a restart'],
    ['Hint', 'H'],
    ['Stop autoplay', 'Escape, a tap or any move'],
    ['Try again, keep going', 'Enter, Space, once the game is won or lost'],
  ],
};
