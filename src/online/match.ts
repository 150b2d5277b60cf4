import { createNanoEvents } from 'nanoevents';
import type { World } from '../ecs/world.ts';
import type { Game } from '../timeline/game.ts';
import type { InputLayout } from '../timeline/input/define-input.ts';
import type { Rules } from '../timeline/rules.ts';
import { Agreement } from './agreement.ts';
import { type NetworkConditions, underConditions } from './conditions.ts';
import type { Desync } from './desync.ts';
import { onlineLayoutOf } from './game-kind.ts';
import { HeardEvents } from './heard-events.ts';
import type { MatchSeat, MatchStats, MatchStatus, MatchTopics, SeatInputOf } from './match-types.ts';
import type { Network } from './network.ts';
import type { Observer, Prediction } from './prediction.ts';
import { MatchError } from './protocol/faults.ts';
import { checkName, RoomLink, type Visitor } from './room-link.ts';

/** With no frame for this long, as in a hidden tab, the game follows the closed ticks as they arrive. */
const NO_FRAMES_MS = 250;
/** What a frame may spend on catching up, and on packing a state for someone else. */
const CATCH_UP_MS = 8;
const GIVE_MS = 2;
/** The first events are kept this long for a listener, since a match runs before its caller has it. */
const FIRST_EVENTS_MS = 10_000;

/** @internal */
export interface MatchSetup {
  readonly url: string;
  readonly code: string;
  readonly visitor: Visitor;
  readonly network: Network;
  readonly conditions: NetworkConditions;
  /** The game at tick 0, if it has been made already. */
  readonly game?: Game;
}

/**
 * One person's part in a game that is played through a relay. Only inputs travel: it plays ahead on guesses of the others',
 * and rolls back when they arrive. It mends a lost connection by itself.
 * @see {@link hostMatch}
 */
// biome-ignore lint/suspicious/noExplicitAny: a bare `Match` must admit every game's options and input
export class Match<W extends World = any, Options = any, Input = any, State = any> {
  /** What others join with. Whoever has it can come in, so give it only to friends. */
  readonly code: string;
  /** Give it to `joinMatch` within 30 seconds of a reload to get this seat back. It is a secret, so put it in no link. */
  readonly token: string;
  /** Write to it to try the game over a worse connection. */
  readonly conditions: NetworkConditions;
  private readonly network: Network;
  private readonly layout: InputLayout;
  private readonly link: RoomLink;
  private readonly agreement: Agreement;
  private readonly events = new HeardEvents();
  private readonly emitter = createNanoEvents<Record<keyof MatchTopics, (value: never) => void>>();
  private readonly counts = { rollbacks: 0, rollbackTicks: 0, rollbackMs: 0, stalls: 0 };
  private readonly offered: Float64Array;
  private toldStatus: MatchStatus = 'connecting';
  private ending: MatchError | null = null;
  private updatedAt = Number.NEGATIVE_INFINITY;
  /** The tick that was due when input was last asked for. */
  private askedAt = 0;
  private ticksPlayed = 0;
  private isOver: (world: W) => boolean = () => false;
  private holdsEventsUntil: number;

  /** @internal Use `hostMatch` or `joinMatch`. */
  constructor(rules: Rules<W, Options, Input, State>, { url, code, visitor, network, conditions, game }: MatchSetup) {
    this.code = code;
    this.token = visitor.token;
    this.conditions = conditions;
    this.network = network;
    this.holdsEventsUntil = network.now() + FIRST_EVENTS_MS;
    this.layout = onlineLayoutOf(rules);
    this.offered = new Float64Array(this.layout.sizes.length);
    this.link = new RoomLink(underConditions(network, conditions), url, visitor, {
      connectionChanged: () => {
        this.agreement.forgetConnection();
        if (this.link.isLive) this.follow();
        this.tellStatus();
      },
      rosterChanged: () => this.emit('seats', this.seats),
      tickClosed: () => this.follow(),
      hear: (message) => this.agreement.hear(message),
      hearStatePiece: (reader) => {
        this.agreement.hearStatePiece(reader);
        this.tellEvents();
      },
      ended: (error) => this.end(error),
    });
    this.agreement = new Agreement(rules, this.link, (prediction, desync) => this.show(prediction, desync));
    if (game) this.agreement.arrive({ game, first: game.snapshot() });
  }

  /** What to draw, guesses included. Only read it. It becomes another object when the `game` topic says so. */
  get game(): Game<W, Options, Input, State> {
    return this.prediction.game;
  }

  /** All ticks before this one are final. */
  get confirmedTick(): number {
    return this.prediction.confirmedTick;
  }

  /** This player's place in the rules' input, from 0. For someone who watches it is null. */
  get seat(): number | null {
    return this.link.seat;
  }

  /** Who has each seat, or null for one that is free. */
  get seats(): (MatchSeat | null)[] {
    return this.link.roster.map((seat) => seat && { name: seat.name, isConnected: seat.isConnected });
  }

  /** How the connection stands. */
  get status(): MatchStatus {
    if (this.ending) return 'ended';
    if (!this.agreement.current) return 'connecting';
    return this.link.isLive ? 'playing' : 'reconnecting';
  }

  /** Why it has ended, or null while it has not. */
  get error(): MatchError | null {
    return this.ending;
  }

  /** How far the last `update` was into the next tick, from 0 to 1, for a view that interpolates. */
  get fraction(): number {
    return Math.max(0, Math.min((this.link.clock.position ?? 0) - this.game.tick, 1));
  }

  /** Figures for a panel or a benchmark. */
  get stats(): MatchStats {
    const { clock, line } = this.link;
    const { pingMs, delay, tickMs } = clock;
    const { bytesSent, bytesReceived } = line;
    return {
      pingMs,
      delay,
      depth: this.game.tick - this.confirmedTick,
      tickMs,
      ...this.counts,
      bytesSent,
      bytesReceived,
    };
  }

  /**
   * Call it once a frame. It rolls back if it must, and plays the ticks that are due. If any is, it calls `read` once for
   * this seat's input, where each `'press'` that is true counts as one press. If the rules throw, the match ends.
   */
  update(read?: () => SeatInputOf<Input>): void {
    if (this.ending) return;
    const { link } = this;
    const { clock, log } = link;
    this.updatedAt = this.network.now();
    this.holdsEventsUntil = 0;
    link.ping(true);
    clock.advance(this.updatedAt);
    const wanted = Math.floor(clock.position ?? log.length);
    const due = Math.min(wanted, log.length + clock.maxDepth);
    if (due < wanted && due <= this.game.tick) this.counts.stalls++;
    if (due > this.askedAt && link.takesInput) {
      this.askedAt = due;
      this.layout.encode([read?.()], this.offered);
      link.offer(due - 1 + clock.delay, [...this.offered.subarray(0, log.shape.sizes.length)]);
    }
    this.play(due);
  }

  /** Listens to a topic until `signal` aborts, if one is given. */
  on<Topic extends keyof MatchTopics>(
    topic: Topic,
    listener: (value: MatchTopics[Topic]) => void,
    signal?: AbortSignal,
  ): void {
    if (signal?.aborted) return;
    if (topic === 'event') this.holdsEventsUntil = 0;
    const stop = this.emitter.on(topic, listener);
    signal?.addEventListener('abort', stop);
  }

  /** From now on, events of these types are heard only once their tick is confirmed, and so are never cancelled. */
  confirmFirst(...types: string[]): void {
    for (const type of types) this.events.waitingTypes.add(type);
  }

  /**
   * From now on, the game stops at the first tick at which `isOver` holds. Once that tick is confirmed, the match ends with
   * the fault `'over'`, at the same tick for everyone.
   */
  endWhen(isOver: (world: W) => boolean): void {
    this.isOver = isOver;
  }

  /** Returns what `read` makes of the world at the confirmed tick. */
  readConfirmed<Result>(read: (world: W) => Result): Result {
    return this.prediction.atConfirmed(() => read(this.game.world));
  }

  /** Returns the confirmed ticks from tick 0 as JSON text, for {@link openReplay}. It works after the match has ended. */
  toReplay(): string {
    return this.readConfirmed(() => this.game.toReplay());
  }

  /** Changes this player's name. Everyone hears of it through the `seats` topic. */
  rename(name: string): void {
    this.link.visitor.name = checkName(name);
  }

  /** Gives up the seat and closes the connection. The game goes back to its confirmed tick, and stays there. */
  leave(): void {
    this.end(new MatchError('left'));
  }

  private get prediction(): Prediction {
    return this.agreement.current as Prediction;
  }

  private follow(): void {
    if (this.network.now() - this.updatedAt < NO_FRAMES_MS) return;
    this.link.ping(false);
    this.play(this.link.log.length);
  }

  private play(due: number): void {
    const { network, agreement, counts } = this;
    const within = (ms: number) => {
      const end = network.now() + ms;
      return () => network.now() < end;
    };
    if (this.ending) return;
    try {
      agreement.advance(within(CATCH_UP_MS));
      // A listener may have left.
      if (this.ending) return;
      const [startedAt, rollbacks] = [network.now(), counts.rollbacks];
      this.ticksPlayed = 0;
      agreement.current?.advance(due, within(CATCH_UP_MS));
      const ms = network.now() - startedAt;
      if (this.ticksPlayed > 0) this.link.clock.hearCost(ms, this.ticksPlayed);
      if (counts.rollbacks > rollbacks) counts.rollbackMs += ms;
      agreement.give(within(GIVE_MS));
    } catch (error) {
      this.end(error);
      throw error;
    }
    const { current } = agreement;
    if (current && current.confirmedTick === current.overTick) this.end(new MatchError('over'));
    this.tellEvents();
    this.tellStatus();
  }

  private show(prediction: Prediction, desync: Desync | null): void {
    this.events.dropGuesses();
    prediction.observe(this.observer);
    this.emit('game', prediction.game);
    if (desync) this.emit('desync', desync);
  }

  private readonly observer: Observer = {
    played: (tick, cursor) => {
      this.ticksPlayed++;
      this.events.played(tick, this.game.world.events, cursor);
    },
    confirmed: (tick) => {
      this.events.confirm(tick - 1);
      this.agreement.answerCheck();
    },
    isOver: () => this.isOver(this.game.world),
    rewinding: (depth) => {
      this.counts.rollbacks++;
      this.counts.rollbackTicks += depth;
      this.emit('rewinding', depth);
    },
    rewound: () => this.emit('rewound', undefined),
  };

  private end(error: unknown): void {
    if (this.ending) return;
    this.ending = error instanceof MatchError ? error : new MatchError('rules-failed', error);
    this.link.line.send({ type: 'leave' });
    this.link.line.close();
    this.agreement.current?.dropGuesses();
    this.events.dropGuesses();
    this.tellEvents();
    this.tellStatus();
  }

  private tellEvents(): void {
    if (this.network.now() < this.holdsEventsUntil) return;
    for (let news = this.events.next(); news; news = this.events.next()) this.emit(news.topic, news.event);
  }

  private tellStatus(): void {
    if (this.status === this.toldStatus) return;
    this.toldStatus = this.status;
    this.emit('status', this.status);
  }

  private emit<Topic extends keyof MatchTopics>(topic: Topic, value: MatchTopics[Topic]): void {
    this.emitter.emit<keyof MatchTopics>(topic, value as never);
  }
}
