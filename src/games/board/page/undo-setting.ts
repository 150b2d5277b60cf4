import type { Setting } from 'bulwark-engine/runtime';

export const UNDO: Setting = {
  key: 'undo',
  label: 'Undo in both 2048s',
  choices: [
    [true, 'On'],
    [false, 'Off'],
  ],
};
