// Keeps this machine's game the same as the others'. It reports hashes, and gives its state when it is asked. When it has
// no game, a wrong one or one that is far behind, it gets a state and plays on from that: one path for all three.
import type { NamedSnapshot } from '../ecs/state/named-snapshot.ts';
import { HASH_EVERY_TICKS } from '../timeline/input/input-log.ts';
import type { Rules } from '../timeline/rules.ts';
import { type Arrival, arriveAtStart, arriveAtState, ballotOf } from './arrival.ts';
import { MAX_DEPTH_TICKS } from './clock.ts';
import { type Desync, describeDesync } from './desync.ts';
import { packState } from './packed-state.ts';
import { Prediction } from './prediction.ts';
import { type ByteReader, ByteWriter } from './protocol/bytes.ts';
import { badMessage } from './protocol/faults.ts';
import { MAX_STATE_BYTES, PIECE_BYTES } from './protocol/limits.ts';
import { begin, type Start } from './protocol/messages.ts';
import type { RoomLink, StateMessage } from './room-link.ts';

/** A match that is shorter than this is simply played from its start. */
const SHORT_MATCH_TICKS = 128;
/** A game that is further behind than this gets a state, and its events in between are not heard. */
const FAR_BEHIND_TICKS = 1800;

type Heard<Type> = Extract<StateMessage, { type: Type }>;

export class Agreement {
  /** The game that is shown. There is none until the first has caught up. */
  current: Prediction | null = null;
  private readonly rules: Rules;
  private readonly link: RoomLink;
  private readonly onNewGame: (prediction: Prediction, desync: Desync | null) => void;
  private first: NamedSnapshot = {};
  /** A game that takes the place of the current one once it has caught up with it. */
  private next: Prediction | null = null;
  /** What the relay has been told over this connection. */
  private said: 'ready' | 'want' | null = null;
  private nextHashTick = 0;
  private check: Heard<'check'> | null = null;
  private giving: { tick: number; work: Generator<void, Uint8Array> } | null = null;
  private taking: { heading: Heard<'state'>; bytes: ByteWriter } | null = null;
  /** Set from when the current game is known to be wrong until it is replaced. */
  private parted: { tick: number; ours?: NamedSnapshot; report?: Desync } | null = null;

  constructor(rules: Rules, link: RoomLink, onNewGame: Agreement['onNewGame']) {
    this.rules = rules;
    this.link = link;
    this.onNewGame = onNewGame;
  }

  arrive({ game, first }: Arrival): void {
    if (this.parted)
      this.parted.report = describeDesync(this.parted.tick, game, game.tick > 0 ? this.parted.ours : undefined);
    this.first = first;
    this.next = new Prediction(game, this.link);
  }

  /** The relay remembers nothing of an earlier connection. */
  forgetConnection(): void {
    this.said = this.check = this.giving = this.taking = null;
  }

  /** Does a frame's share of the work. Call it before the current game is advanced. */
  advance(hasTime: () => boolean): void {
    if (this.next) this.catchUp(this.next, hasTime);
    if (!this.link.isLive || this.next || this.said === 'want') return;
    const { current } = this;
    const behind = this.link.log.length - (current?.confirmedTick ?? 0);
    if (!current && behind < SHORT_MATCH_TICKS) {
      this.arrive(arriveAtStart(this.rules, this.link.start as Start));
      this.advance(hasTime);
    } else if (!current || this.parted || behind > FAR_BEHIND_TICKS) this.say('want');
    else {
      if (behind < 2 * MAX_DEPTH_TICKS) this.say('ready');
      this.reportHashes(current);
    }
  }

  /** Packs some of the state that it was asked for, and sends it once it is whole. */
  give(hasTime: () => boolean): void {
    if (!this.giving) return;
    const { tick, work } = this.giving;
    let step = work.next();
    while (!step.done && hasTime()) step = work.next();
    if (!step.done) return;
    this.giving = null;
    const packed = step.value;
    for (let at = 0; at < packed.length && packed.length <= MAX_STATE_BYTES; at += PIECE_BYTES) {
      const message = begin('state')
        .number(tick)
        .number(Number(at + PIECE_BYTES >= packed.length));
      this.link.line.send(message.raw(packed.subarray(at, at + PIECE_BYTES)).written);
    }
  }

  hear(message: StateMessage): void {
    if (message.tick > this.link.log.length) throw badMessage('its tick is not closed');
    if (message.type === 'check') {
      this.check = message;
      this.answerCheck();
    } else if (message.type === 'desync') this.parted ??= { tick: message.tick };
    else if (message.tick > 0) this.taking = { heading: message, bytes: new ByteWriter() };
    else this.take(arriveAtStart(this.rules, this.link.start as Start));
  }

  hearStatePiece(reader: ByteReader): void {
    const { taking, link } = this;
    if (!taking || reader.number() !== taking.heading.tick) throw badMessage('no such state is on its way');
    const isLast = reader.number(2) === 1;
    if (taking.bytes.raw(reader.raw()).length > 2 * MAX_STATE_BYTES) throw badMessage('the state is too large');
    if (!isLast) return;
    this.taking = null;
    // Up to there its events are heard, and its state is kept for the report.
    if (this.parted) this.current?.advance(taking.heading.tick);
    this.take(arriveAtState(this.rules, link.start as Start, link.log, taking.heading, taking.bytes.written));
  }

  /** Call it whenever the current game has confirmed a tick. */
  answerCheck(): void {
    const { check, current, parted } = this;
    if (!check || check.tick !== current?.confirmedTick) return;
    const { tick, gives } = check;
    const { game } = current;
    this.check = null;
    current.atConfirmed(() => {
      if (parted) parted.ours = game.snapshot();
      if (this.said === 'want') return;
      const hashes = game.log.hashes.slice(0, Math.floor(tick / HASH_EVERY_TICKS) + 1);
      this.link.line.send({ type: 'hash', tick, hash: ballotOf(game.hash(), hashes, tick) });
      if (gives) this.giving = { tick, work: packState({ snapshot: game.snapshot(), hashes }, this.first) };
    });
  }

  private take(arrival: Arrival | null): void {
    this.said = null;
    if (arrival) this.arrive(arrival);
  }

  private say(type: 'ready' | 'want'): void {
    if (this.said !== type) this.link.line.send({ type });
    this.said = type;
  }

  private catchUp(next: Prediction, hasTime: () => boolean): void {
    const goal = this.current?.confirmedTick ?? this.link.log.length;
    next.advance(goal, hasTime);
    if (next.confirmedTick < goal) return;
    const report = this.parted?.report ?? null;
    this.current = next;
    this.next = this.parted = null;
    this.nextHashTick = (Math.floor(next.confirmedTick / HASH_EVERY_TICKS) + 1) * HASH_EVERY_TICKS;
    this.onNewGame(next, report);
  }

  /** They are the ones that the game takes anyway, for its replay. */
  private reportHashes({ game, confirmedTick }: Prediction): void {
    const { knownHashes } = game.log;
    for (; this.nextHashTick <= confirmedTick; this.nextHashTick += HASH_EVERY_TICKS) {
      const tick = this.nextHashTick;
      const hash = knownHashes[tick / HASH_EVERY_TICKS];
      if (!hash) return;
      this.link.line.send({ type: 'hash', tick, hash: ballotOf(hash, knownHashes, tick) });
    }
  }
}
