import { addTouchButtons, type Button, type Input, type Player } from 'bulwark-engine/runtime';
import { cannonX } from '../cannon.ts';
import { clamp, FIELD_WIDTH_PX, MUZZLE_PX } from '../field.ts';
import type { InvadersInput } from '../input.ts';
import type { InvadersWorld } from '../world.ts';
import type { Cabinet } from './cabinet.ts';

export class Controls {
  private readonly input: Input;
  private readonly player: Player<InvadersWorld>;
  private readonly cabinet: Cabinet;
  private readonly left: Button;
  private readonly right: Button;
  private readonly fire: Button;
  private readonly thumbFire: Button;
  private drop: number | undefined;
  private fired = false;
  private wasFiring = false;
  private repeats = false;

  constructor(input: Input, player: Player<InvadersWorld>, cabinet: Cabinet) {
    this.input = input;
    this.player = player;
    this.cabinet = cabinet;
    input.button({
      keys: ['Space', 'Enter', 'NumpadEnter'],
      pad: ['action', 'start'],
      onPress: () => cabinet.onStart(),
    });
    for (const players of [1, 2])
      input.button({ keys: [`Digit${players}`, `Numpad${players}`], onPress: () => cabinet.onStart(players) });
    this.left = input.button({ keys: ['ArrowLeft', 'KeyA'], pad: ['left'] });
    this.right = input.button({ keys: ['ArrowRight', 'KeyD'], pad: ['right'] });
    this.fire = input.button({ keys: ['Space'], pad: ['action'] });
    this.thumbFire = input.button({});
    const dropOverCannon = (): void => {
      if (!player.paused) this.drop = cannonX(player.game.world) + MUZZLE_PX;
    };
    input.button({ keys: ['ArrowDown', 'KeyS'], pad: ['down'], onPress: dropOverCannon });
    input.onPointer(({ phase, x }) => {
      if (phase === 'down' && !cabinet.onStart()) this.drop = clamp(Math.floor(x), 0, FIELD_WIDTH_PX - 1);
    });
  }

  read(): InvadersInput {
    const { cabinet, fire, thumbFire } = this;
    const { world } = this.player.game;
    const firing = fire.held || thumbFire.held;
    if (firing && !this.wasFiring)
      this.repeats = cabinet.repeatFire() === 'always' || (cabinet.repeatFire() === 'touch' && thumbFire.held);
    this.wasFiring = firing;
    // The rules fire once for each press, so repeating is letting go for a tick whenever they are waiting for that.
    this.fired = firing && !(this.repeats && this.fired && !world.shot.entity && !world.shot.armed);
    const input: InvadersInput = { left: this.left.held, right: this.right.held, fire: this.fired };
    if (world.settings.range) {
      input.drop = this.drop;
      input.restore = cabinet.restoreAsked;
    }
    this.drop = undefined;
    cabinet.restoreAsked = false;
    return input;
  }

  /** Two pads, one for each thumb. The page places them beside the field. */
  createThumbPads(): HTMLElement[] {
    const { input, player, cabinet } = this;
    const onPress = (): boolean => {
      if (cabinet.onStart()) return true;
      if (player.mode === 'play') player.setPaused(false);
      return false;
    };
    const move = addTouchButtons(
      input,
      [
        ['◀', this.left],
        ['▶', this.right],
      ],
      { onPress },
    );
    const fire = addTouchButtons(input, [['Fire', this.thumbFire]], { onPress });
    move.className = 'game-pad invaders-pad move';
    fire.className = 'game-pad invaders-pad fire';
    return [move, fire];
  }
}
