// Plays a game from a room's log, and past its end on guesses. Where a guess turns out wrong, it goes back and plays on
// from there.
import type { Game } from '../timeline/game.ts';
import type { InputLayout } from '../timeline/input/define-input.ts';
import { MAX_DEPTH_TICKS } from './clock.ts';
import { onlineLayoutOf } from './game-kind.ts';
import { playDueInputs, releasePresses, type SeatInput } from './protocol/seat-input.ts';
import { TickCursor, type TickLog } from './protocol/tick-log.ts';

/** However slow the machine, it plays this many new ticks in a frame. */
const MIN_NEW_TICKS = 6;

export interface Room {
  readonly log: TickLog;
  readonly seat: number | null;
  readonly waiting: readonly SeatInput[];
}

export interface Observer {
  /** A tick has been played, perhaps not for the first time. Its events are those from `cursor` on. */
  played(tick: number, cursor: number): void;
  confirmed(tick: number): void;
  isOver(): boolean;
  /** The game is about to go back by so many ticks. */
  rewinding(depth: number): void;
  /** It is where it was again. */
  rewound(): void;
}

/** Reads the closed ticks as a game's inputs. */
export class ClosedInputs {
  private readonly cursor: TickCursor;
  private readonly layout: InputLayout;
  private readonly channels: number[] = [];

  constructor(log: TickLog, layout: InputLayout) {
    this.cursor = new TickCursor(log);
    this.layout = layout;
  }

  /** The relay cannot know that a range such as [5, 9] has no 3, so every client reads such a value as 0. */
  next(): readonly number[] {
    const closed = this.cursor.next();
    for (let i = 0; i < closed.length; i++) this.channels[i] = this.layout.allows(i, closed[i]) ? closed[i] : 0;
    return this.channels;
  }
}

export class Prediction {
  readonly game: Game;
  /** Every tick before this one is closed, and was played with the input that it was closed with. */
  confirmedTick: number;
  /** The first tick at which the game is over, on a guess or for good. No tick is played after it. */
  overTick = Number.POSITIVE_INFINITY;
  observer: Observer | null = null;
  private readonly room: Room;
  private readonly closed: ClosedInputs;
  private readonly guess: number[] = [];
  /** During a rollback, the tick that the game was at. */
  private returnsTo: number | null = null;

  /** The game must be at a closed tick. */
  constructor(game: Game, room: Room) {
    this.game = game;
    this.room = room;
    this.confirmedTick = game.tick;
    this.closed = new ClosedInputs(room.log, onlineLayoutOf(game.rules));
    for (let tick = 0; tick < game.tick; tick++) this.closed.next();
  }

  /** Snapshots are worth their cost only once it has caught up. */
  observe(observer: Observer): void {
    this.observer = observer;
    this.game.keepRecent(MAX_DEPTH_TICKS + 1);
  }

  /** Plays up to `due`, and never ends before the tick that it was at. It stops short once `hasTime` says no. */
  advance(due: number, hasTime: () => boolean = () => true): void {
    const { game, room } = this;
    const end = Math.max(due, game.tick);
    const leastEnd = game.tick + MIN_NEW_TICKS;
    while (this.confirmedTick < Math.min(end, room.log.length, this.overTick)) {
      if (this.confirmedTick >= leastEnd && !hasTime()) return;
      this.play(this.confirmedTick, this.closed.next());
      this.confirmedTick++;
      this.observer?.confirmed(this.confirmedTick);
    }
    this.guessUpTo(end);
  }

  /** Calls `read` while the game is at its confirmed tick. */
  atConfirmed<Result>(read: () => Result): Result {
    const { game } = this;
    const { tick } = game;
    if (tick === this.confirmedTick) return read();
    game.seek(this.confirmedTick);
    try {
      return read();
    } finally {
      game.seek(tick);
    }
  }

  dropGuesses(): void {
    this.game.seek(this.confirmedTick);
    this.game.cut();
  }

  /** The others go on holding what they held. This seat's inputs are played as the relay will play them. */
  private guessUpTo(end: number): void {
    const { guess, game, confirmedTick } = this;
    const { log, seat, waiting } = this.room;
    for (let i = 0; i < game.log.width; i++) guess[i] = confirmedTick > 0 ? game.log.at(confirmedTick - 1, i) : 0;
    for (let tick = confirmedTick, played = 0; tick < Math.min(end, this.overTick); tick++) {
      releasePresses(log.shape, guess);
      if (seat !== null) played += playDueInputs(log.shape, waiting, played, tick, guess, seat);
      this.play(tick, guess);
    }
  }

  /** Makes sure that `tick` has been played with this input. */
  private play(tick: number, channels: readonly number[]): void {
    const { game, observer } = this;
    if (tick < game.tick) {
      if (channels.every((value, i) => value === game.log.at(tick, i))) return;
      this.returnsTo = game.tick;
      this.overTick = Number.POSITIVE_INFINITY;
      observer?.rewinding(game.tick - tick);
      game.seek(tick);
    }
    const cursor = game.world.events.total;
    game.stepEncoded(...channels);
    observer?.played(tick, cursor);
    if (observer?.isOver()) this.overTick = game.tick;
    if (this.returnsTo === null || game.tick < Math.min(this.returnsTo, this.overTick)) return;
    this.returnsTo = null;
    observer?.rewound();
  }
}
