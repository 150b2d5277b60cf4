import type { Game } from 'bulwark-engine';
import { MOVES } from '../board.ts';
import type { Captions } from './captions.ts';
import type { BoardHost } from './types.ts';

type Direction = -1 | 1;

/** Presses this close together are one double click, or double tap. */
const DOUBLE_PRESS_MS = 500;

/** Where undo (-1) or redo (1) leads: just before the last move, or just after the next. Selections are passed over. */
function targetTick({ player: { game } }: BoardHost, direction: Direction): number | undefined {
  for (
    let tick = game.tick + Math.min(direction, 0);
    tick >= game.firstTick && tick < game.lastTick;
    tick += direction
  ) {
    if (game.log.at(tick) < MOVES.length) return tick + Math.max(direction, 0);
  }
  return undefined;
}

export function canTravel(host: BoardHost, direction: Direction): boolean {
  return (
    host.player.mode === 'play' && (targetTick(host, direction) !== undefined || host.session.hasNeighbour(direction))
  );
}

export const isRepeat = (press?: UIEvent): boolean => press instanceof KeyboardEvent && press.repeat;

/**
 * Undo is a seek. At either end of a game, a fresh press goes on to the game on the other side of the restart. That is
 * no help, so the same gesture must not run on and undo a move there.
 */
export function addTravel(host: BoardHost, captions: Captions): (direction: Direction, press?: UIEvent) => void {
  const { player, session } = host;
  /** The last step across a restart, until the player leaves the place that it led to. */
  let crossing: { direction: Direction; atMs: number; game: Game; tick: number; hasArrived: boolean } | undefined;
  const announce = (direction: Direction): void =>
    host.announce(`${direction < 0 ? 'Undone' : 'Redone'}. Score ${player.game.world.tally.score}.`);

  player.on('change', () => {
    const { game } = player;
    if (!crossing || (game === crossing.game && game.tick === crossing.tick)) return;
    if (crossing.hasArrived || game === crossing.game) {
      crossing = undefined;
      return;
    }
    Object.assign(crossing, { game, tick: game.tick, hasArrived: true });
    captions.showNote(`This is the game ${crossing.direction < 0 ? 'before' : 'after'} the restart.`);
    announce(crossing.direction);
  });

  return (direction, press) => {
    const atMs = press?.timeStamp ?? performance.now();
    const runsOn = crossing && (isRepeat(press) || press?.detail === 2 || atMs - crossing.atMs < DOUBLE_PRESS_MS);
    if (runsOn && direction === crossing?.direction) return;
    const tick = targetTick(host, direction);
    if (tick !== undefined) {
      session.markAssisted();
      player.seekGradually(tick);
      player.afterSeek(() => announce(direction));
    } else if (!isRepeat(press)) {
      crossing = { direction, atMs, game: player.game, tick: player.game.tick, hasArrived: false };
      session.switchGame(direction);
    }
  };
}
