import { defineCartridge } from 'bulwark-engine/runtime';
import { diggers } from '../rules.ts';
import { createControls } from './controls.ts';
import { playSound } from './sounds.ts';
import { createDiggersView, LEAST_VIEW } from './view.ts';

export const cartridge = defineCartridge({
  title: 'Diggers',
  rules: diggers,
  field: { ...LEAST_VIEW, fill: true, background: 0x08060e, lean: true },
  createView: createDiggersView,
  createControls,
  playSound,
  confirmedEvents: ['killed', 'ended'],
});
