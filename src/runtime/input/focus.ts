import type { Player } from '../player/player.ts';
import { focusedIn } from '../ui/dom.ts';

/**
 * A control gives the focus back when it was clicked, or when it starts the clock. Otherwise the next Space or arrow
 * would work the control, and not the game. One marked `data-returns-keys`, such as Restart, does so however it is pressed.
 */
export function keepKeysWithGame(player: Player): void {
  const { input } = player;
  const { surface, signal } = input;
  const leave = (selector: string): void => {
    if (focusedIn(surface)?.matches(`:is(${selector}):not(dialog *)`)) input.takeKeys();
  };
  const clicked = ({ detail }: MouseEvent): void =>
    leave(detail > 0 ? 'button, summary, [type=checkbox], [type=range]' : '[data-returns-keys]');
  surface.addEventListener('click', clicked, { signal, capture: true });
  // Also when the press is prevented, which keeps the browser from moving the focus.
  player.stage.element.addEventListener('pointerdown', () => leave('*'), { signal, capture: true });

  let running: unknown;
  player.on('change', () => {
    const now = player.shown === player.game && player.hasClock && !player.paused && player.game;
    if (now && now !== running) leave('button:not(.bulwark-overlay *)');
    running = now;
  });
}
