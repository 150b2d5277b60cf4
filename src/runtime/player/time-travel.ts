// What a debugger and the replay viewer do to a player. Either move pauses it.
import type { Player } from './player.ts';

export function scrub(player: Player, tick: number): void {
  travel(player, () => player.seekGradually(tick));
}

/** Runs one tick: the recorded one, if there is one. */
export function stepForward(player: Player): void {
  travel(player, () => {
    if (player.shown.tick < player.shown.lastTick) player.runTick(() => player.shown.advance());
    else if (player.hasClock) player.runTick();
    player.refresh();
  });
}

function travel(player: Player, move: () => void): void {
  if (player.match) return;
  player.paused = true;
  if (player.mode === 'play') player.emitter.emit('timeTravel', undefined);
  try {
    move();
  } catch (error) {
    player.redraw();
    player.fail(error);
  }
}
