import { messageOf } from '../ui/dom.ts';
import type { Notify } from '../ui/notices.ts';
import type { Player } from './player.ts';

/** Browsers give a context back within about a second, if they do at all. */
const FALL_BACK_AFTER_MS = 3000;

/** Holds the game while nothing can be drawn, and moves to the canvas if WebGL stays away. */
export function surviveGraphicsLoss(player: Player, notify: Notify, onNewRenderer: () => void): void {
  const { stage } = player;
  let { kind } = stage;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let dismiss: (() => void) | undefined;
  const fallBack = (): unknown => stage.fallBackToCanvas().catch((error) => notify(messageOf(error)));
  stage.onLossChange = () => {
    clearTimeout(timer);
    dismiss?.();
    if (player.hasClock && player.mode !== 'demo') player.setPaused(true);
    if (stage.isLost) {
      dismiss = notify('The graphics have stopped. The game waits until they are back.');
      if (kind === 'webgl') timer = setTimeout(fallBack, FALL_BACK_AFTER_MS);
      return;
    }
    // A lost context takes what was painted with it.
    player.screen.show(player.shown);
    player.refresh();
    if (stage.kind === kind) return;
    kind = stage.kind;
    notify('WebGL did not come back, so the canvas is used.');
    onNewRenderer();
  };
  player.input.signal.addEventListener('abort', () => clearTimeout(timer));
}
