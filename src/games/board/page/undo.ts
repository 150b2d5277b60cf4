import { MOVES } from '../board.ts';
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

/** Undo is a seek. At either end of a game it goes on to the game on the other side of the restart. */
export function travel(host: BoardHost, direction: -1 | 1): void {
  if (!canTravel(host, direction)) return;
  const tick = targetTick(host, direction);
  if (tick === undefined) {
    host.session.switchGame(direction);
  } else {
    host.session.markAssisted();
    host.player.seek(tick);
  }
  host.announce(`${direction < 0 ? 'Undone' : 'Redone'}. Score ${host.player.game.world.tally.score}.`);
}
