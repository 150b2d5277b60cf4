import { copiedWords } from '../../ecs/state/snapshot.ts';
import type { Player } from '../../runtime/player/player.ts';
import type { Game } from '../../timeline/game.ts';

const MAX_TICKS = 60;
const BUDGET_BYTES = 32 * 1024 * 1024;
/** A copy of more than this on every tick would show in the frame times, so it is made only while the game is paused. */
const MAX_RUNNING_BYTES = 4 * 1024 * 1024;

/** Has the shown game keep its last ticks until `signal` aborts, so that a step back is one restore. */
export function keepStepsBack(player: Player, signal: AbortSignal): void {
  let kept: { game: Game; ownTicks: number; ticks: number; bytes: number } | undefined;
  const giveBack = (): void => {
    if (kept?.game.recentTicks === kept?.ticks) kept?.game.keepRecent(kept.ownTicks);
  };
  const follow = (): void => {
    const { shown: game, paused } = player;
    // A match cannot be stepped back, and keeps the ticks that its rollbacks need.
    if (player.match) return;
    // The game may have called `keepRecent` itself in the meantime.
    if (kept?.game !== game || game.recentTicks !== kept.ticks) {
      giveBack();
      kept = { game, ownTicks: game.recentTicks, ticks: game.recentTicks, bytes: 4 * copiedWords(game.world) };
    }
    const affordable = Math.max(1, Math.min(MAX_TICKS, Math.floor(BUDGET_BYTES / kept.bytes)));
    kept.ticks = Math.max(kept.ownTicks, paused || kept.bytes <= MAX_RUNNING_BYTES ? affordable : 0);
    if (game.recentTicks !== kept.ticks) game.keepRecent(kept.ticks);
  };
  player.on('change', follow, signal);
  player.on('timeTravel', follow, signal);
  signal.addEventListener('abort', giveBack);
  follow();
}
