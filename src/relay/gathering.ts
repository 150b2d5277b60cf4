// A room that is being built again, after its relay has died or a proxy has moved it. No tick is closed until its people
// have had time to come back, since any one of them may hold the latest ticks.
import { inflateRawSync } from 'node:zlib';
import { ByteReader } from '../online/protocol/bytes.ts';
import { badMessage, MatchError } from '../online/protocol/faults.ts';
import { MAX_MESSAGE_BYTES, MAX_SEATS, SEAT_KEPT_MS } from '../online/protocol/limits.ts';
import { BINARY, type GameKind, type Hello, type Past, type Roster, type Start } from '../online/protocol/messages.ts';
import { lockOf } from '../online/protocol/secrets.ts';
import { TickLog } from '../online/protocol/tick-log.ts';
import type { Peer, Shared } from './peer.ts';
import { Room } from './room.ts';

/** Those who are still on another relay find out in about a second, and then need a few round trips. */
const GATHER_MS = 3000;
const BEAT_MS = 500;
const UPLOAD_PAUSE_MS = 3000;

interface Arrival {
  readonly peer: Peer;
  readonly hello: Hello;
  readonly lock: string;
}

export class Gathering {
  readonly game: GameKind;
  readonly isOver = false;
  readonly arrivals = new Set<Arrival>();
  private readonly shared: Shared;
  private readonly start: Start;
  private readonly log: TickLog;
  private readonly earlier: Room | undefined;
  private readonly beganAt: number;
  private beatAt = 0;
  private upload: { from: Arrival; heardAt: number } | null = null;

  /** `earlier` is the room as this relay last had it. It goes on unless someone has ticks that it lacks. */
  constructor(shared: Shared, game: GameKind, start: Start, earlier?: Room) {
    this.earlier = earlier;
    this.shared = shared;
    this.game = game;
    this.start = start;
    this.log = new TickLog(game.shape);
    this.beganAt = shared.now;
  }

  get storedBytes(): number {
    return this.log.byteLength + (this.earlier?.storedBytes ?? 0);
  }

  admit(peer: Peer, hello: Hello): void {
    if (this.arrivals.size >= MAX_SEATS + this.shared.limits.watchersPerRoom) throw new MatchError('busy');
    const arrival = { peer, hello, lock: lockOf(hello.token) };
    this.arrivals.add(arrival);
    peer.listener = {
      hear: ({ type }) => peer.end(type === 'leave' ? 'left' : 'bad-message'),
      hearBinary: (kind, reader) => this.hearTicks(arrival, kind, reader),
      lose: () => {
        this.arrivals.delete(arrival);
        if (this.upload?.from === arrival) this.upload = null;
      },
    };
  }

  /** Call it 60 times a second. It returns the room once that can go on. Its `arrivals` are then still to be admitted. */
  advance(): Room | null {
    const { shared, log } = this;
    const waited = shared.now - this.beganAt;
    if (shared.now >= this.beatAt) this.beat();
    if (this.upload && (shared.now - this.upload.heardAt > UPLOAD_PAUSE_MS || waited > SEAT_KEPT_MS)) {
      this.upload.from.peer.end('too-slow');
    }
    if (!this.upload) this.askForTicks();
    if (this.upload || waited < GATHER_MS) return null;
    const roster = this.settleRoster();
    // Without most of the players, the others may be playing on elsewhere. By the time that they would have given these
    // seats away, it no longer matters.
    if (waited < SEAT_KEPT_MS && this.arrivals.size > 0 && !this.hasMajority(roster)) return null;
    if (this.earlier?.follows({ ticks: log.length, digest: log.digestAt(log.length) })) return this.earlier;
    return new Room(shared, this.game, this.start, log, roster);
  }

  private beat(): void {
    const { now, id } = this.shared;
    this.beatAt = now + BEAT_MS;
    for (const { peer } of this.arrivals) {
      // They have nothing to say while they wait.
      peer.heardAt = now;
      peer.tell({ type: 'here', relay: id });
    }
  }

  /** The log only ever grows. One that does not go on from it is refused, by its own client or as that is admitted. */
  private askForTicks(): void {
    const { log } = this;
    const from = [...this.arrivals].find(({ hello }) => ticksOf(hello) > log.length);
    if (!from) return;
    this.upload = { from, heardAt: this.shared.now };
    from.peer.tell({ type: 'upload', from: log.length, digest: log.digestAt(log.length) });
  }

  private hearTicks(arrival: Arrival, kind: number, message: ByteReader): void {
    const { log, shared, upload } = this;
    if (kind !== BINARY.ticks || upload?.from !== arrival) throw badMessage('no ticks were asked for');
    const reader = new ByteReader(inflate(message.raw()));
    if (!shared.store(reader.bytes.length)) throw new MatchError('busy');
    do {
      if (log.length >= shared.limits.logTicks || log.byteLength >= shared.limits.logBytes)
        throw new MatchError('too-long');
      if (log.length === ticksOf(arrival.hello)) throw badMessage('it has more ticks than it said');
      log.append(reader);
    } while (!reader.isDone);
    upload.heardAt = shared.now;
    if (log.length === ticksOf(arrival.hello)) this.upload = null;
  }

  /** A seat goes to whoever holds the token that most of those present know it by. Else the latest news of it stands. */
  private settleRoster(): Roster {
    const pasts = this.pasts.sort((a, b) => b.ticks - a.ticks);
    const present = new Set([...this.arrivals].map(({ lock }) => lock));
    const roster: Roster = [];
    for (let i = 0; i < this.game.shape.seats; i++) {
      const known = pasts.map((past) => past.roster[i] ?? null);
      const support = known.map((seat) =>
        seat && present.has(seat.lock) ? known.filter((other) => other?.lock === seat.lock).length : 0,
      );
      const seat = known[support.indexOf(Math.max(...support))] ?? null;
      roster.push(roster.some((other) => other?.lock === seat?.lock) ? null : seat);
    }
    return roster;
  }

  private hasMajority(roster: Roster): boolean {
    const expected = Math.max(0, ...this.pasts.map((past) => past.roster.filter((seat) => seat?.isConnected).length));
    const present = roster.filter((seat) => [...this.arrivals].some(({ lock }) => lock === seat?.lock)).length;
    return 2 * present > expected || expected === 0;
  }

  private get pasts(): Past[] {
    return [...this.arrivals].flatMap(({ hello }) => hello.past ?? []);
  }
}

function ticksOf({ past }: Hello): number {
  return past?.ticks ?? 0;
}

function inflate(packed: Uint8Array): Uint8Array {
  try {
    return inflateRawSync(packed, { maxOutputLength: MAX_MESSAGE_BYTES });
  } catch (cause) {
    throw badMessage(cause);
  }
}
