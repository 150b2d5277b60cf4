import { addTouchButtons, type Input, type Player } from 'bulwark-engine/runtime';
import { cannonX } from '../cannon.ts';
import { clamp, FIELD_WIDTH_PX, MUZZLE_PX } from '../field.ts';
import type { InvadersInput } from '../input.ts';
import type { InvadersWorld } from '../world.ts';
import type { Cabinet } from './cabinet.ts';

/** Binds the keys, the pads and the pointer, and returns the function that gives each tick's input. */
export function addControls(input: Input, player: Player<InvadersWorld>, cabinet: Cabinet): () => InvadersInput {
  let drop: number | undefined;
  let fired = false;
  let wasFiring = false;
  let repeats = false;

  input.button({
    keys: ['Space', 'Enter', 'NumpadEnter'],
    pad: ['action', 'start'],
    onPress: () => cabinet.onStart(),
  });
  for (const players of [1, 2])
    input.button({ keys: [`Digit${players}`, `Numpad${players}`], onPress: () => cabinet.onStart(players) });
  const left = input.button({ keys: ['ArrowLeft', 'KeyA'], pad: ['left'] });
  const right = input.button({ keys: ['ArrowRight', 'KeyD'], pad: ['right'] });
  const fire = input.button({ keys: ['Space'], pad: ['action'] });
  const thumbFire = input.button({});
  const dropOverCannon = (): void => {
    if (!player.paused) drop = cannonX(player.game.world) + MUZZLE_PX;
  };
  input.button({ keys: ['ArrowDown', 'KeyS'], pad: ['down'], onPress: dropOverCannon });
  input.onPointer(({ phase, x }) => {
    if (phase === 'down' && !cabinet.onStart()) drop = clamp(Math.floor(x), 0, FIELD_WIDTH_PX - 1);
  });

  // A pad for each thumb. The page places them beside the field.
  const onPress = (): boolean => {
    if (cabinet.onStart()) return true;
    if (player.mode === 'play') player.setPaused(false);
    return false;
  };
  const movePad = addTouchButtons(
    input,
    [
      ['◀', left],
      ['▶', right],
    ],
    { onPress },
  );
  const firePad = addTouchButtons(input, [['Fire', thumbFire]], { onPress });
  movePad.className = 'game-pad invaders-pad move';
  firePad.className = 'game-pad invaders-pad fire';
  cabinet.thumbPads = [movePad, firePad];

  return () => {
    const { world } = player.game;
    const firing = fire.held || thumbFire.held;
    if (firing && !wasFiring)
      repeats = cabinet.repeatFire() === 'always' || (cabinet.repeatFire() === 'touch' && thumbFire.held);
    wasFiring = firing;
    // The rules fire once for each press, so repeating is letting go for a tick whenever they are waiting for that.
    fired = firing && !(repeats && fired && !world.shot.entity && !world.shot.armed);
    const held: InvadersInput = { left: left.held, right: right.held, fire: fired };
    if (world.settings.range) {
      held.drop = drop;
      held.restore = cabinet.restoreAsked;
    }
    drop = undefined;
    cabinet.restoreAsked = false;
    return held;
  };
}
