import type { Setting } from '../../host/index.ts';

export const UNDO: Setting = {
  key: 'undo',
  label: 'Undo in both 2048s',
  choices: [
    [true, 'On'],
    [false, 'Off'],
  ],
};
