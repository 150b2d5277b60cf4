import { type Cartridge, defineCartridge } from 'bulwark-engine/runtime';
import { FIELD_HEIGHT_PX, FIELD_WIDTH_PX } from '../field.ts';
import { invaders } from '../rules.ts';
import { OVER } from '../stages.ts';
import type { Cabinet } from './cabinet.ts';
import { addControls } from './controls.ts';
import { playSound } from './sounds.ts';
import { createInvadersView } from './view.ts';

export function createCartridge(cabinet: Cabinet): Cartridge {
  return defineCartridge({
    title: 'Invaders',
    rules: invaders,
    field: { width: FIELD_WIDTH_PX, height: FIELD_HEIGHT_PX, background: 0x000000, lean: true },
    createView: (world) => createInvadersView(world, cabinet),
    createControls: (input, player) => addControls(input, player, cabinet),
    playSound,
    isOver: (world) => world.play.stage === OVER,
  });
}
