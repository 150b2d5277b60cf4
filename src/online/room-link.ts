// A client's side of the protocol. It keeps a copy of the room, which is its log and its seats, and this seat's inputs
// that are still on their way. It runs no rules.
import { deflateSync, inflateSync } from 'fflate';
import { quote } from '../timeline/quote.ts';
import { Clock } from './clock.ts';
import { Line } from './line.ts';
import type { Network } from './network.ts';
import { ByteReader } from './protocol/bytes.ts';
import { badMessage, MatchError } from './protocol/faults.ts';
import {
  MAX_MESSAGE_BYTES,
  MAX_NAME_CHARS,
  MAX_WAITING_INPUTS,
  PROTOCOL_VERSION,
  RENAME_EVERY_MS,
} from './protocol/limits.ts';
import {
  BINARY,
  begin,
  type FromRelay,
  type Hello,
  type Message,
  PING_STEPS_PER_TICK,
  type Roster,
  readFromRelay,
  type Start,
} from './protocol/messages.ts';
import { findChanges, releasePresses, type SeatInput, withSeated, writeChanges } from './protocol/seat-input.ts';
import { newToken } from './protocol/secrets.ts';
import { TickLog } from './protocol/tick-log.ts';

const PING_EVERY_MS = 250;
/** While a room is being built again behind a proxy. */
const PROBE_EVERY_BEATS = 3;

export type Visitor = Pick<Hello, 'game' | 'name' | 'watches' | 'token' | 'opens'>;
export type StateMessage = Extract<FromRelay, { type: 'check' | 'desync' | 'state' }>;

export function checkName(name: string): string {
  if (typeof name === 'string' && name.length <= MAX_NAME_CHARS) return name;
  throw new RangeError(`A name is a text of up to ${MAX_NAME_CHARS} characters, not ${quote(name)}.`);
}

/** What it throws ends the match. */
export interface RoomListener {
  /** `isLive` has changed. */
  connectionChanged(): void;
  rosterChanged(): void;
  tickClosed(): void;
  hear(message: StateMessage): void;
  hearStatePiece(reader: ByteReader): void;
  ended(error: unknown): void;
}

export class RoomLink {
  readonly line: Line;
  readonly log: TickLog;
  readonly clock = new Clock();
  /** This seat's inputs that no closed tick has played yet. */
  readonly waiting: SeatInput[] = [];
  start: Start | null = null;
  seat: number | null = null;
  roster: Roster = [];
  /** Whether it has every closed tick, and gets each new one. */
  isLive = false;
  private readonly network: Network;
  /** Its name may be changed. */
  readonly visitor: Visitor;
  private readonly listener: RoomListener;
  private readonly visit = newToken();
  private isProxied = false;
  private beats = 0;
  private lastSent: readonly number[] = [];
  private pingedAt = Number.NEGATIVE_INFINITY;
  private isPingOut = false;
  private toldName = '';
  private renamedAt = Number.NEGATIVE_INFINITY;

  constructor(network: Network, url: string, visitor: Visitor, listener: RoomListener) {
    this.network = network;
    this.visitor = visitor;
    this.listener = listener;
    this.log = new TickLog(visitor.game.shape);
    this.clock.guesses = !visitor.watches;
    this.line = new Line(network, url, {
      opened: () => this.sayHello(),
      received: (message) => this.receive(message),
      lost: () => {
        this.isLive = false;
        listener.connectionChanged();
      },
      ended: (error) => listener.ended(error),
    });
  }

  get takesInput(): boolean {
    return this.seat !== null && this.waiting.length < MAX_WAITING_INPUTS;
  }

  /** Sends this seat's channels for `tick`, unless they are what the relay would play anyway. */
  offer(tick: number, channels: readonly number[]): void {
    const { shape, latest } = this.log;
    const { length } = shape.sizes;
    const at = (this.seat ?? 0) * length;
    const held = this.waiting.at(-1)?.values.slice() ?? latest.channels.slice(at, at + length);
    const input = { tick, values: withSeated(shape, channels) };
    releasePresses(shape, held);
    if (findChanges(shape, held, input.values) === 0) return;
    this.waiting.push(input);
    if (this.isLive) this.sendInput(input);
  }

  /** Call it often. With one ping out at a time, a stall spoils only one sample. */
  ping(isPlaying: boolean): void {
    const now = this.network.now();
    if (this.isLive) this.tellName(now);
    if (!this.isLive || this.isPingOut || now - this.pingedAt < PING_EVERY_MS) return;
    this.pingedAt = now;
    this.isPingOut = true;
    this.line.send(begin('ping').number(Number(isPlaying)).written);
  }

  private tellName(now: number): void {
    const { name } = this.visitor;
    if (name === this.toldName || this.seat === null || now - this.renamedAt < RENAME_EVERY_MS) return;
    [this.toldName, this.renamedAt] = [name, now];
    this.line.send({ type: 'rename', name });
  }

  private sayHello(): void {
    const { start, roster, log, visit } = this;
    this.toldName = this.visitor.name;
    const past = start && { start, roster, ticks: log.length, digest: log.digestAt(log.length) };
    this.line.send({
      type: 'hello',
      protocol: PROTOCOL_VERSION,
      visit,
      ...this.visitor,
      ...(past && { past, opens: undefined }),
    });
  }

  private sendInput({ tick, values }: SeatInput): void {
    const { shape } = this.log;
    const message = begin('input')
      .number(tick)
      .number(findChanges(shape, this.lastSent, values));
    writeChanges(message, shape, this.lastSent, values);
    this.lastSent = values;
    this.line.send(message.written);
  }

  private receive(message: Message): void {
    try {
      if (typeof message === 'string') this.hear(readFromRelay(message));
      else this.hearBinary(new ByteReader(message));
    } catch (error) {
      this.listener.ended(error);
    }
  }

  private hear(message: FromRelay): void {
    if (message.type === 'welcome') this.enter(message);
    else if (message.type === 'upload') this.upload(message);
    else if (message.type === 'here') {
      if (this.isProxied && (this.isLive || ++this.beats % PROBE_EVERY_BEATS === 0))
        this.line.checkStillAt(message.relay);
    } else if (!this.start) throw badMessage('there has been no welcome');
    else if (message.type === 'live') this.goLive();
    else if (message.type === 'roster') {
      this.roster = message.roster;
      this.listener.rosterChanged();
    } else this.listener.hear(message);
  }

  private hearBinary(reader: ByteReader): void {
    const kind = reader.number();
    if (!this.start) throw badMessage('there has been no welcome');
    if (kind === BINARY.tick) {
      this.append(reader);
      reader.end();
      this.listener.tickClosed();
    } else if (kind === BINARY.ticks) {
      for (const ticks = new ByteReader(inflate(reader.raw())); !ticks.isDone; ) this.append(ticks);
    } else if (kind === BINARY.ping && this.isPingOut) {
      this.isPingOut = false;
      this.clock.hearPing(this.pingedAt, reader.number() / PING_STEPS_PER_TICK, this.network.now());
    } else if (kind === BINARY.state) this.listener.hearStatePiece(reader);
    else throw badMessage('its kind is unknown');
  }

  private enter({ isProxied, start, seat, isBack }: Extract<FromRelay, { type: 'welcome' }>): void {
    if (seat !== null && seat >= this.log.shape.seats) throw badMessage('the game has no such seat');
    this.line.keepUp();
    this.isProxied = isProxied;
    this.start ??= start;
    this.seat = seat;
    if (!isBack) this.waiting.length = 0;
  }

  private append(reader: ByteReader): void {
    this.log.append(reader);
    if (this.seat !== null) this.waiting.splice(0, this.log.latest.played[this.seat]);
  }

  private goLive(): void {
    this.isLive = true;
    this.isPingOut = false;
    this.pingedAt = Number.NEGATIVE_INFINITY;
    this.clock.reset();
    this.lastSent = this.log.shape.sizes.map(() => 0);
    for (const input of this.waiting) this.sendInput(input);
    this.ping(true);
    this.listener.connectionChanged();
  }

  private upload({ from, digest }: Extract<FromRelay, { type: 'upload' }>): void {
    const { log } = this;
    if (from > log.length || log.digestAt(from) !== digest) throw new MatchError('parted');
    for (let tick = from; tick < log.length; ) {
      const { bytes, end } = log.stretchFrom(tick);
      this.line.send(begin('ticks').raw(deflateSync(bytes, { level: 1 })).written);
      tick = end;
    }
  }
}

function inflate(packed: Uint8Array): Uint8Array {
  try {
    return inflateSync(packed, { out: new Uint8Array(MAX_MESSAGE_BYTES) });
  } catch (cause) {
    throw badMessage(cause);
  }
}
