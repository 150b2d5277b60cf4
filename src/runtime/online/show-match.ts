// Makes a match the source of a player's ticks.
import type { MatchEvent } from '../../online/heard-events.ts';
import type { Match } from '../../online/match.ts';
import type { Player } from '../player/player.ts';
import { Glide } from './glide.ts';

/** It is shown until the player is given something else to show, or `signal` aborts. */
export function showMatch(player: Player, match: Match, signal: AbortSignal): void {
  const { cartridge, screen, input } = player;
  // Offline, the controls give a list for all who share the machine. Online, the first of them plays this seat.
  const readSeat = (): unknown => {
    input.sample();
    return [player.readerFor(cartridge.rules)?.()].flat()[0];
  };
  const showSeats = (): void => {
    Object.assign(screen.display, { seat: match.seat, names: match.seats.map((seat) => seat?.name ?? null) });
    player.refresh();
  };
  let glide: Glide;
  const show = (): void => {
    glide = new Glide(match.game.world);
    showSeats();
    player.present({
      mode: 'online',
      game: match.game,
      match,
      hasTick: () => match.status !== 'ended',
      tick() {
        screen.catchUp();
        match.update(readSeat);
        screen.keepUp();
      },
      lag: () => 1 - match.fraction,
      around: (nowMs, draw) => glide.around(nowMs, draw),
    });
  };
  // An event that a rollback has only moved has been seen and heard, which is better than twice.
  const unlessCorrected = (tell: (event: MatchEvent) => void) => (event: MatchEvent) =>
    event.isCorrection || tell(event);
  match.confirmFirst(...(cartridge.confirmedEvents ?? []));
  if (cartridge.isOver) match.endWhen((world) => cartridge.isOver?.(world) === true);
  show();
  match.on('game', show, signal);
  match.on('seats', showSeats, signal);
  match.on('status', showSeats, signal);
  match.on('rewinding', () => glide.beforeRollback(), signal);
  match.on('rewound', () => glide.afterRollback(), signal);
  match.on('event', unlessCorrected(screen.deliver), signal);
  const cancel = (event: MatchEvent): void => {
    screen.cancel(event);
    player.emitter.emit('cancel', event);
  };
  match.on('cancel', unlessCorrected(cancel), signal);
  signal.addEventListener('abort', () => Object.assign(screen.display, { seat: 0, names: [] }));
}
