// Rooms of four whose players send an input for every tick that they get. They run no rules and frame their own messages,
// so that one core can play more of them than one core can serve.
import { connect, type Socket } from 'node:net';
import { kindOf } from '../../src/online/game-kind.ts';
import { PROTOCOL_VERSION, TICK_MS } from '../../src/online/protocol/limits.ts';
import { BINARY, begin, type FromClient } from '../../src/online/protocol/messages.ts';
import { newCode, newToken } from '../../src/online/protocol/secrets.ts';
import { HASH_EVERY_TICKS } from '../../src/timeline/input/input-log.ts';
import { digging } from './digging.ts';

export const SEATS = 4;
const [TEXT_FRAME, BINARY_FRAME] = [0x81, 0x82];
const PING_EVERY_TICKS = 15;
const kind = kindOf(digging);
const GAME = { ...kind, shape: { ...kind.shape, seats: SEATS } };

/** With a mask of zeros, which changes nothing. */
function frameOf(message: Uint8Array | FromClient): Buffer {
  const isBinary = message instanceof Uint8Array;
  const bytes = isBinary ? message : Buffer.from(JSON.stringify(message));
  const length = bytes.length < 126 ? [0x80 | bytes.length] : [0x80 | 126, bytes.length >> 8, bytes.length & 255];
  return Buffer.from([isBinary ? BINARY_FRAME : TEXT_FRAME, ...length, 0, 0, 0, 0, ...bytes]);
}

/** For the next open tick. The last two channels change, which are the aim. */
const INPUT = frameOf(
  begin('input')
    .number(0)
    .number(0b11 << (GAME.shape.sizes.length - 2))
    .number(5)
    .number(9).written,
);
const PING = frameOf(begin('ping').number(1).written);
const readBuffer = Buffer.alloc(65_536);

export class Bot {
  /** When each tick came, since it was last emptied. */
  arrivalsMs: number[] = [];
  /** How many of those had news of some player. */
  ticksWithInput = 0;
  readonly firstTick: Promise<void>;
  private readonly socket: Socket;
  /** Null for the bare relay, which is sent nothing but inputs. */
  private readonly hello: FromClient | null;
  private unread: Buffer | null = null;
  private isUpgraded = false;
  private ticks = 0;
  private started = () => {};

  constructor(port: number, code: string, hello: FromClient | null) {
    this.hello = hello;
    const onread = { buffer: readBuffer, callback: (length: number) => this.read(length) };
    this.socket = connect({ port, host: '127.0.0.1', noDelay: true, onread }).on('error', () => {});
    this.firstTick = new Promise((resolve) => {
      this.started = resolve;
      this.socket.once('close', resolve);
    });
    this.socket.write(
      `GET /relay/${code} HTTP/1.1\r\nHost: relay\r\nConnection: upgrade\r\nUpgrade: websocket\r\n` +
        `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${'A'.repeat(22)}==\r\n\r\n`,
    );
  }

  leave(): void {
    if (this.hello) this.socket.write(frameOf({ type: 'leave' }));
    this.socket.end();
    this.ticks = -1;
  }

  private read(length: number): boolean {
    const bytes = this.unread ? Buffer.concat([this.unread, readBuffer.subarray(0, length)]) : readBuffer;
    const end = length + (this.unread?.length ?? 0);
    let at = 0;
    if (!this.isUpgraded) {
      this.isUpgraded = true;
      at = bytes.indexOf('\r\n\r\n') + 4;
      if (this.hello) this.socket.write(frameOf(this.hello));
    }
    while (at + 4 <= end || (at + 2 <= end && bytes[at + 1] < 126)) {
      const isLong = bytes[at + 1] === 126;
      const start = at + (isLong ? 4 : 2);
      const next = start + (isLong ? bytes.readUInt16BE(at + 2) : bytes[at + 1]);
      if (next > end) break;
      if (bytes[at] === BINARY_FRAME && bytes[start] === BINARY.tick) this.hearTick(bytes[start + 1] !== 0);
      at = next;
    }
    this.unread = at < end ? Buffer.from(bytes.subarray(at, end)) : null;
    return true;
  }

  private hearTick(hasInput: boolean): void {
    const { socket } = this;
    if (this.ticks < 0) return;
    if (this.ticks++ === 0) this.started();
    this.arrivalsMs.push(performance.now());
    if (hasInput) this.ticksWithInput++;
    socket.write(INPUT);
    if (!this.hello) return;
    if (this.ticks % PING_EVERY_TICKS === 0) socket.write(PING);
    if (this.ticks % HASH_EVERY_TICKS === 0) socket.write(frameOf({ type: 'hash', tick: this.ticks, hash: '' }));
  }
}

/** Resolves once all its players get ticks. */
export async function openRoom(port: number, isBare: boolean): Promise<Bot[]> {
  const code = newCode();
  const enter = async (opens?: { options: string; hash: string }): Promise<Bot> => {
    const visitor = { game: GAME, name: '', watches: false, token: newToken(), visit: newToken(), opens };
    const bot = new Bot(port, code, isBare ? null : { type: 'hello', protocol: PROTOCOL_VERSION, ...visitor });
    await bot.firstTick;
    return bot;
  };
  const host = await enter({ options: '{}', hash: '' });
  return [host, ...(await Promise.all(Array.from({ length: SEATS - 1 }, () => enter())))];
}

/**
 * The share of the ticks owed over `ms` that came on time. A tick is on time if it is less than a tick late, by the
 * schedule that its connection's earliest one sets.
 */
export function shareOnTime(arrivals: readonly (readonly number[])[], ms: number): number {
  let [onTime, owed] = [0, 0];
  for (const times of arrivals) {
    const offsets = times.map((at, tick) => at - tick * TICK_MS);
    const earliest = Math.min(...offsets);
    onTime += offsets.filter((offset) => offset - earliest < TICK_MS).length;
    owed += Math.max(times.length, Math.floor(ms / TICK_MS) - 1);
  }
  return onTime / owed;
}
