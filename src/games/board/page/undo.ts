import { MOVES } from '../board.ts';
import type { Captions } from './captions.ts';
import type { BoardHost } from './types.ts';

/** Where undo (-1) or redo (1) leads: just before the last move, or just after the next. Selections are passed over. */
function targetTick({ player: { game } }: BoardHost, direction: -1 | 1): number | undefined {
  for (
    let tick = game.tick + Math.min(direction, 0);
    tick >= game.firstTick && tick < game.lastTick;
    tick += direction
  ) {
    if (game.log.at(tick) < MOVES.length) return tick + Math.max(direction, 0);
  }
  return undefined;
}

export function canTravel(host: BoardHost, direction: -1 | 1): boolean {
  return (
    host.player.mode === 'play' && (targetTick(host, direction) !== undefined || host.session.hasNeighbour(direction))
  );
}

/**
 * Undo is a seek. At either end of a game, a fresh press goes on to the game on the other side of the restart; a key
 * that is `held` stops there.
 */
export function travel(host: BoardHost, captions: Captions, direction: -1 | 1, held: boolean): void {
  const { player, session } = host;
  const tick = targetTick(host, direction);
  if (!canTravel(host, direction) || (held && tick === undefined)) return;
  if (tick === undefined) {
    session.switchGame(direction);
    captions.showNote(`This is the game ${direction < 0 ? 'before' : 'after'} the restart.`);
  } else {
    session.markAssisted();
    player.seekGradually(tick);
  }
  player.afterSeek(() =>
    host.announce(`${direction < 0 ? 'Undone' : 'Redone'}. Score ${player.game.world.tally.score}.`),
  );
}
