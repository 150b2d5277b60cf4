// A match as the relay sees it: seats, and a log of closed ticks. It waits for nobody. An input that misses its tick is
// played in the next open one.
import { type ByteReader, ByteWriter } from '../online/protocol/bytes.ts';
import { badMessage, MatchError } from '../online/protocol/faults.ts';
import { MAX_WAITING_INPUTS, SEAT_KEPT_MS } from '../online/protocol/limits.ts';
import {
  BINARY,
  begin,
  type FromClient,
  type GameKind,
  type Hello,
  type Past,
  PING_STEPS_PER_TICK,
  type Roster,
  type Start,
} from '../online/protocol/messages.ts';
import {
  playDueInputs,
  readChanges,
  releasePresses,
  type SeatInput,
  withSeated,
} from '../online/protocol/seat-input.ts';
import { lockOf } from '../online/protocol/secrets.ts';
import { Tick, TickLog } from '../online/protocol/tick-log.ts';
import { HASH_EVERY_TICKS } from '../timeline/input/input-log.ts';
import { Ballots } from './ballots.ts';
import { HandOver } from './hand-over.ts';
import { Lookout } from './lookout.ts';
import { Member } from './member.ts';
import type { Peer, Shared } from './peer.ts';

/** A player who plays no frame for this long lets go of everything. */
const HELD_MS = 1000;
/** A large world's hash is worked out over nearly three seconds. */
const VOTE_MS = 6000;
const SETTLE_EVERY_TICKS = 8;

interface Seat {
  name: string;
  readonly lock: string;
  readonly waiting: SeatInput[];
  member: Member | null;
  lostAt: number;
}

export class Room {
  readonly game: GameKind;
  readonly log: TickLog;
  private readonly shared: Shared;
  private readonly start: Start;
  private readonly seats: (Seat | null)[];
  private readonly members = new Set<Member>();
  private readonly ballots = new Ballots(this.members);
  private readonly handOver: HandOver;
  private readonly lookout = new Lookout(this.members);
  private readonly open: Tick;
  private readonly message = new ByteWriter();
  /** These seats are empty in the next tick even if they are taken at once, so that the rules see one go and one come. */
  private readonly freed = new Set<number>();
  private isRosterNews = false;

  /** A room that is built again has a log, and seats that are kept. */
  constructor(shared: Shared, game: GameKind, start: Start, log = new TickLog(game.shape), roster: Roster = []) {
    this.shared = shared;
    this.game = game;
    this.start = start;
    this.log = log;
    this.seats = Array.from({ length: game.shape.seats }, (_, i) =>
      roster[i] ? { name: roster[i].name, lock: roster[i].lock, waiting: [], member: null, lostAt: shared.now } : null,
    );
    this.handOver = new HandOver(shared, this.members, this.ballots);
    this.open = new Tick(game.shape);
    this.open.copy(log.latest);
  }

  get isEmpty(): boolean {
    return this.members.size === 0;
  }

  get isOver(): boolean {
    return this.isEmpty && this.seats.every((seat) => !seat);
  }

  get storedBytes(): number {
    return this.log.byteLength + this.handOver.storedBytes;
  }

  keepsSeatFor({ token }: Hello): boolean {
    return this.seatOf(lockOf(token)) >= 0;
  }

  /** Whether all that a client has seen is in this room's log. */
  follows(past?: Pick<Past, 'ticks' | 'digest'>): boolean {
    return !past || (past.ticks <= this.log.length && past.digest === this.log.digestAt(past.ticks));
  }

  /** Throws a `MatchError` for someone who cannot come in. */
  admit(peer: Peer, hello: Hello): void {
    const { shared, seats } = this;
    if (!this.follows(hello.past)) throw new MatchError('parted');
    const lock = lockOf(hello.token);
    const kept = hello.watches ? -1 : this.seatOf(lock);
    const index = hello.watches ? null : kept >= 0 ? kept : seats.indexOf(null);
    const watchers = [...this.members].filter(({ seat }) => seat === null).length;
    if (index === null ? watchers >= shared.limits.watchersPerRoom : index < 0) throw new MatchError('full');

    const member = new Member(peer, hello, index, shared.now);
    if (index !== null) {
      const before = seats[index]?.member;
      before?.peer.end(before.visit === hello.visit ? 'silent' : 'replaced');
      // The log tells a client which of its inputs were played, and it sends the others again.
      seats[index] = { name: hello.name, lock, waiting: [], member, lostAt: 0 };
      this.isRosterNews = true;
    }
    this.members.add(member);
    peer.listener = {
      hear: (message) => this.hear(member, message),
      hearBinary: (kind, reader) => this.hearBinary(member, kind, reader),
      lose: () => this.lose(member),
    };
    const { start } = this;
    peer.tell({ type: 'welcome', isProxied: peer.isProxied, start, seat: index, isBack: kept >= 0 });
    peer.tell({ type: 'roster', roster: this.roster });
    member.feed(this.log);
  }

  /** Call it 60 times a second. With nobody there, the match stands still. */
  advance(): void {
    const { log, shared, seats } = this;
    for (let i = 0; i < seats.length; i++) {
      const seat = seats[i];
      if (seat && !seat.member && shared.now - seat.lostAt > SEAT_KEPT_MS) this.free(i);
    }
    if (this.isEmpty) return;
    if (log.length >= shared.limits.logTicks || log.byteLength >= shared.limits.logBytes) {
      for (const { peer } of this.members) peer.end('too-long');
      seats.fill(null);
      return;
    }
    const tick = this.closeTick();
    for (const member of this.members) {
      if (this.isRosterNews) member.peer.tell({ type: 'roster', roster: this.roster });
      if (member.isLive) member.peer.socket.send(tick);
      member.feed(log);
    }
    this.isRosterNews = false;
    this.lookout.advance(log.length, shared);
    if (log.length % SETTLE_EVERY_TICKS === 0) this.ballots.settleAll(shared.now);
    if (log.length % HASH_EVERY_TICKS === 0) this.ballots.open(log.length, shared.now + VOTE_MS);
    else this.handOver.advance(log.length);
  }

  private get roster(): Roster {
    return this.seats.map((seat) => seat && { name: seat.name, lock: seat.lock, isConnected: seat.member !== null });
  }

  private seatOf(lock: string): number {
    return this.seats.findIndex((seat) => seat?.lock === lock);
  }

  private closeTick(): Uint8Array {
    const { open, seats, log, message } = this;
    const { shape } = log;
    const { length } = shape.sizes;
    releasePresses(shape, open.channels);
    for (let index = 0; index < seats.length; index++) {
      const seat = this.freed.delete(index) ? null : seats[index];
      const holds = seat?.member && this.shared.now - seat.member.playedAt <= HELD_MS;
      for (let i = 0, at = index * length; i < length; i++, at++) {
        if (!holds) open.channels[at] = 0;
        if (seat && shape.seated[i]) open.channels[at] |= shape.seated[i];
      }
      open.played[index] = seat ? playDueInputs(shape, seat.waiting, 0, log.length, open.channels, index) : 0;
      for (let i = 0; i < open.played[index]; i++) seat?.waiting.shift();
    }
    message.length = 0;
    log.close(open, message.number(BINARY.tick));
    // From Node's pool, so that a socket need not wrap it again for each member.
    return Buffer.from(message.written);
  }

  private hear(member: Member, message: FromClient): void {
    if (message.type === 'hash') {
      this.handOver.hearHash(member, message.tick, message.hash);
      this.ballots.vote(member, message.tick, message.hash, this.shared.now);
    } else if (message.type === 'want') {
      member.isReady = false;
      member.wantsState = true;
    } else if (message.type === 'ready') {
      member.isReady = !member.wantsState;
      member.timesWanted = 0;
    } else if (message.type === 'rename') {
      this.rename(member, message.name);
    } else if (message.type === 'leave') {
      member.peer.end('left');
      if (member.seat !== null) this.free(member.seat);
    } else throw badMessage('it has said hello already');
  }

  private rename(member: Member, name: string): void {
    const seat = member.seat === null ? null : this.seats[member.seat];
    if (!seat) throw badMessage('a watcher has no name');
    if (!member.renames.spend(this.shared.now)) throw new MatchError('too-fast');
    seat.name = name;
    this.isRosterNews = true;
  }

  private hearBinary(member: Member, kind: number, reader: ByteReader): void {
    const { shared, log } = this;
    if (kind === BINARY.input) this.hearInput(member, reader);
    else if (kind === BINARY.state) this.handOver.hearPiece(member, reader);
    else if (kind === BINARY.ping) {
      if (reader.number(2) === 1) member.playedAt = shared.now;
      reader.end();
      member.peer.socket.send(
        begin('ping').number(Math.round((log.length + shared.phase) * PING_STEPS_PER_TICK)).written,
      );
    } else throw badMessage('its kind is unknown');
  }

  /** A message names no seat, so nobody can send another's input. */
  private hearInput(member: Member, reader: ByteReader): void {
    const { shape } = this.log;
    const seat = member.seat === null ? null : this.seats[member.seat];
    if (!seat) throw badMessage('a watcher has no input');
    if (seat.waiting.length === MAX_WAITING_INPUTS) throw new MatchError('too-fast');
    const tick = reader.number();
    readChanges(reader, shape, reader.number(1 << shape.sizes.length), member.input);
    reader.end();
    seat.waiting.push({ tick, values: withSeated(shape, member.input) });
    member.playedAt = this.shared.now;
  }

  private lose(member: Member): void {
    this.members.delete(member);
    this.lookout.hasLostOne = true;
    const seat = member.seat === null ? null : this.seats[member.seat];
    if (!seat) return;
    seat.member = null;
    seat.lostAt = this.shared.now;
    this.isRosterNews = true;
  }

  private free(index: number): void {
    this.seats[index] = null;
    this.freed.add(index);
    this.isRosterNews = true;
  }
}
