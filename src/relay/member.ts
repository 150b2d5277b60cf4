// Someone in a room, and what is still to be sent to them. The log and a state go out a piece or two in each tick, so
// that a newcomer holds up no tick and fills no buffer.
import { deflateRawSync } from 'node:zlib';
import { PIECE_BYTES, RENAME_EVERY_MS } from '../online/protocol/limits.ts';
import { begin, type Hello, type Message } from '../online/protocol/messages.ts';
import type { Page, TickLog } from '../online/protocol/tick-log.ts';
import { Allowance } from './allowance.ts';
import type { Peer } from './peer.ts';

const PIECES_PER_TICK = 2;
/** Each full page is deflated once, however many join. */
const packedPages = new WeakMap<Page, Uint8Array>();

export class Member {
  readonly peer: Peer;
  readonly visit: string;
  readonly seat: number | null;
  /** Its last input, which the next is told against. */
  readonly input: number[];
  /** When it last said that it is playing frames. */
  playedAt: number;
  /** Whether it has all the closed ticks. */
  isLive = false;
  /** Whether it has played them, and is not known to have parted from the others. */
  isReady = false;
  /** Whether it waits for a state, and how often it has done so since it was last ready. */
  wantsState = false;
  timesWanted = 0;
  /** The messages of a state that it is being given. */
  outbox: Message[] = [];
  /** Each has the roster sent to everyone. */
  readonly renames: Allowance;
  private sentTicks: number;

  constructor(peer: Peer, { visit, game, past }: Hello, seat: number | null, now: number) {
    this.peer = peer;
    this.visit = visit;
    this.seat = seat;
    this.input = game.shape.sizes.map(() => 0);
    this.playedAt = now;
    this.renames = new Allowance((2 * 1000) / RENAME_EVERY_MS, 10, now);
    this.sentTicks = past?.ticks ?? 0;
  }

  get mayVote(): boolean {
    return this.isReady && this.seat !== null;
  }

  feed(log: TickLog): void {
    const { socket } = this.peer;
    for (let i = 0; i < PIECES_PER_TICK && (!this.isLive || this.outbox.length > 0); i++) {
      if (socket.unreadBytes > PIECE_BYTES) return;
      if (this.isLive) socket.send(this.outbox.shift() as Message);
      else this.sendTicks(log);
    }
  }

  private sendTicks(log: TickLog): void {
    const { page, bytes, end } = log.stretchFrom(this.sentTicks);
    const isWholePage = page.firstTick === this.sentTicks && page !== log.pages.at(-1);
    const message = (isWholePage && packedPages.get(page)) || begin('ticks').raw(deflateRawSync(bytes)).written;
    if (isWholePage) packedPages.set(page, message);
    this.peer.socket.send(message);
    this.sentTicks = end;
    this.isLive = end === log.length;
    if (this.isLive) this.peer.tell({ type: 'live' });
  }
}
