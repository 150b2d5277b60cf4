import type { Player } from '../runtime/player/player.ts';
import type { Game } from '../timeline/game.ts';

declare global {
  interface Window {
    /** For the console, while a game's page takes input. */
    bulwark?: { readonly game: Game; readonly player: Player };
  }
}

/** Sets `window.bulwark` until `signal` aborts. */
export function offerToConsole(player: Player, signal: AbortSignal): void {
  window.bulwark = {
    player,
    get game() {
      return player.game;
    },
  };
  signal.addEventListener('abort', () => delete window.bulwark);
}
