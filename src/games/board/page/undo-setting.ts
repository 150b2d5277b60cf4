import type { Setting } from '../../../app/listing.ts';

export const UNDO: Setting = {
  key: 'undo',
  label: 'Undo in both 2048s',
  choices: [
    [true, 'On'],
    [false, 'Off'],
  ],
};
