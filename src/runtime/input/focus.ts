import type { Player } from '../player.ts';

/**
 * A control gives the focus back when it was clicked, or when it starts the clock. Otherwise the next Space or arrow
 * would work the control, and not the game.
 */
export function keepKeysWithGame(player: Player): void {
  const { surface, signal } = player.input;
  const leave = (selector: string): void => {
    const control = document.activeElement;
    if (!(control instanceof HTMLElement) || !control.matches(selector) || !surface.contains(control)) return;
    control.blur();
    surface.focus({ preventScroll: true });
  };
  const clicked = ({ detail }: MouseEvent): void => {
    if (detail > 0) leave(':is(button, summary, [type=checkbox], [type=range]):not(dialog *)');
  };
  surface.addEventListener('click', clicked, { signal, capture: true });

  let running: unknown;
  player.on('change', () => {
    const now = player.mode === 'play' && player.hasClock && !player.paused && player.game;
    if (now && now !== running) leave('button:not(dialog *, .bulwark-overlay *)');
    running = now;
  });
}
