// All the rooms of one relay, and its door. It knows no transport and no timer: it is given connections and the time.
import { ByteReader } from '../online/protocol/bytes.ts';
import { badMessage, MatchError, type MatchFault } from '../online/protocol/faults.ts';
import { MAX_MESSAGE_BYTES, TICK_MS } from '../online/protocol/limits.ts';
import { type GameKind, type Hello, type Message, readFromClient } from '../online/protocol/messages.ts';
import { CODE, newToken } from '../online/protocol/secrets.ts';
import { Allowance } from './allowance.ts';
import { Gathering } from './gathering.ts';
import type { RelayLimits } from './limits.ts';
import { Peer, type Shared, type Socket } from './peer.ts';
import { Room } from './room.ts';

/** After a longer stall of the relay itself, the time is dropped. */
const MAX_CATCH_UP_TICKS = 15;
const SWEEP_MS = 250;

/** Where a connection comes from, and what it asks for. */
export interface Caller {
  readonly address: string;
  readonly code: string;
  /** Whether a proxy passed it on, which might lead to another relay next time. */
  readonly isProxied: boolean;
}

/** What the transport tells of one connection. */
export interface Line {
  receive(message: Message): void;
  /** Counts a frame of the transport's own against the rate of messages. */
  count(): void;
  closed(): void;
}

interface Address {
  connections: number;
  rooms: number;
  readonly connects: Allowance;
  readonly tries: Allowance;
}

export class Switchboard implements Shared {
  readonly id = newToken();
  readonly limits: RelayLimits;
  now = 0;
  /** When the open tick is to be closed. */
  dueAt = 0;
  readonly rooms = new Map<string, { room: Room | Gathering; openedBy: Address }>();
  readonly peers = new Set<Peer>();
  /** How many connections it has closed, by fault. */
  readonly faults = new Map<MatchFault, number>();
  private readonly clock: () => number;
  private readonly onError: (error: unknown) => void;
  private readonly addresses = new Map<string, Address>();
  private storedBytes = 0;
  private sweptAt = 0;

  /** `onError` hears of faults in the relay's own code. */
  constructor(limits: RelayLimits, clock: () => number, onError: (error: unknown) => void) {
    this.limits = limits;
    this.clock = clock;
    this.onError = onError;
  }

  get phase(): number {
    return Math.max(0, Math.min(1 - (this.dueAt - this.now) / TICK_MS, MAX_CATCH_UP_TICKS));
  }

  /** While it is, `advance` need not be called. */
  get isIdle(): boolean {
    return this.addresses.size === 0;
  }

  store(bytes: number): boolean {
    this.storedBytes += bytes;
    return this.storedBytes <= this.limits.storedBytes;
  }

  accept(socket: Socket, caller: Caller): Line {
    const { limits, peers } = this;
    this.now = this.clock();
    if (this.isIdle) this.dueAt = this.now + TICK_MS;
    const address = this.addressOf(caller.address);
    const peer: Peer = new Peer(socket, caller.isProxied, this.now, (fault) => {
      peers.delete(peer);
      address.connections--;
      if (fault && fault !== 'left') this.faults.set(fault, (this.faults.get(fault) ?? 0) + 1);
    });
    peers.add(peer);
    if (++address.connections > limits.connectionsPerAddress || !address.connects.spend(this.now)) peer.end('too-many');
    else if (peers.size > limits.connections) peer.end('busy');
    const messages = new Allowance(limits.messagesPerSecond, 5, this.now);
    const count = (): void => {
      this.now = this.clock();
      if (!messages.spend(this.now)) peer.end('too-fast');
    };
    return {
      count,
      receive: (message) => {
        count();
        if (peer.isGone) return;
        peer.heardAt = this.now;
        try {
          this.hear(peer, message, caller.code, address);
        } catch (error) {
          this.refuse(peer, error);
        }
      },
      closed: () => peer.end(),
    };
  }

  /** Closes the ticks that are due. Call it again at `dueAt`. */
  advance(): void {
    this.now = this.clock();
    this.dueAt = Math.max(this.dueAt, this.now - MAX_CATCH_UP_TICKS * TICK_MS);
    for (; this.dueAt <= this.now; this.dueAt += TICK_MS) {
      for (const entry of this.rooms.values()) {
        const { room } = entry;
        if (room instanceof Room) room.advance();
        else entry.room = this.gather(room);
      }
    }
    if (this.now - this.sweptAt >= SWEEP_MS) this.sweep();
  }

  close(): void {
    for (const peer of this.peers) peer.end('closing');
    this.rooms.clear();
    this.addresses.clear();
  }

  private hear(peer: Peer, message: Message, code: string, address: Address): void {
    if (message.length > MAX_MESSAGE_BYTES) throw badMessage('it is too large');
    if (typeof message !== 'string') {
      if (!peer.listener) throw badMessage('it has not said hello');
      const reader = new ByteReader(message);
      peer.listener.hearBinary(reader.number(), reader);
      return;
    }
    const said = readFromClient(message);
    if (peer.listener) peer.listener.hear(said);
    else if (said.type === 'hello') this.findRoom(peer, said, code, address).admit(peer, said);
    else if (said.type === 'probe') {
      peer.tell({ type: 'here', relay: this.id });
      peer.end('left');
    } else throw badMessage('it has not said hello');
  }

  private findRoom(peer: Peer, hello: Hello, code: string, address: Address): Room | Gathering {
    const entry = this.rooms.get(code);
    const { game, opens, past } = hello;
    const hasSeat = entry?.room instanceof Room && entry.room.keepsSeatFor(hello);
    // Right codes are refused too, or the answer would tell a guesser which they are.
    if (!hasSeat && !address.tries.has(this.now)) throw new MatchError('too-many');
    if (!entry || opens) {
      address.tries.spend(this.now);
      const start = opens ?? past?.start;
      if (!start || !CODE.test(code)) throw new MatchError('no-room');
      if (address.rooms >= this.limits.roomsPerAddress) throw new MatchError('too-many');
      if (entry || this.rooms.size >= this.limits.rooms || !this.store(0)) throw new MatchError('busy');
      const room = opens ? new Room(this, game, start) : new Gathering(this, game, start);
      this.rooms.set(code, { room, openedBy: address });
      address.rooms++;
      return room;
    }
    const { room } = entry;
    requireSameGame(room.game, game);
    // The match may have gone on at another relay since everyone left this one.
    if (past && room instanceof Room && room.isEmpty && (peer.isProxied || !room.follows(past))) {
      if (hasSeat) entry.room = new Gathering(this, game, past.start, room);
      else if (!room.follows(past)) throw new MatchError('busy');
    }
    return entry.room;
  }

  private gather(gathering: Gathering): Room | Gathering {
    const room = gathering.advance();
    if (!room) return gathering;
    for (const { peer, hello } of [...gathering.arrivals]) {
      try {
        room.admit(peer, hello);
      } catch (error) {
        this.refuse(peer, error);
      }
    }
    return room;
  }

  private refuse(peer: Peer, error: unknown): void {
    if (!(error instanceof MatchError)) this.onError(error);
    peer.end(error instanceof MatchError ? error.fault : 'bad-message');
  }

  private addressOf(name: string): Address {
    const { limits, now } = this;
    const address = this.addresses.get(name) ?? {
      connections: 0,
      rooms: 0,
      connects: new Allowance(limits.connectsPerSecond, 8, now),
      tries: new Allowance(limits.triesPerSecond, 100, now),
    };
    this.addresses.set(name, address);
    return address;
  }

  private sweep(): void {
    const { limits, now } = this;
    this.sweptAt = now;
    for (const peer of this.peers) {
      if (peer.socket.unreadBytes > limits.unreadBytes) peer.end('too-slow');
      else if (now - peer.heardAt > (peer.listener ? limits.silentMs : limits.helloMs)) peer.end('silent');
    }
    this.storedBytes = 0;
    for (const [code, { room, openedBy }] of this.rooms) {
      this.storedBytes += room.storedBytes;
      if (!room.isOver) continue;
      this.rooms.delete(code);
      openedBy.rooms--;
    }
    for (const [name, { connections, rooms, connects, tries }] of this.addresses) {
      if (connections + rooms === 0 && connects.isUnspent(now) && tries.isUnspent(now)) this.addresses.delete(name);
    }
  }
}

function requireSameGame(ours: GameKind, theirs: GameKind): void {
  if (ours.id !== theirs.id) throw new MatchError('other-game');
  // The reader gives every object its keys in one order.
  if (JSON.stringify(ours) !== JSON.stringify(theirs)) throw new MatchError('other-rules');
}
