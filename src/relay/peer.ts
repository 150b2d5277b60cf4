// One connection, whatever carries it.
import type { ByteReader } from '../online/protocol/bytes.ts';
import { closeOf, type MatchFault } from '../online/protocol/faults.ts';
import type { FromClient, FromRelay, Message } from '../online/protocol/messages.ts';
import type { RelayLimits } from './limits.ts';

export interface Socket {
  /** What has been sent and not yet taken by the network. */
  readonly unreadBytes: number;
  send(message: Message): void;
  close(code: number, reason: string): void;
}

/** What all the rooms of one relay share. */
export interface Shared {
  readonly id: string;
  readonly limits: RelayLimits;
  /** The time of the message or the tick that is being dealt with, in milliseconds. */
  readonly now: number;
  /** How far that is into the open tick, from 0 to 1. */
  readonly phase: number;
  /** Counts bytes that are about to be kept. It returns false if the relay already keeps too much. */
  store(bytes: number): boolean;
}

/** Hears a peer that is in a room. A `MatchError` that it throws closes the connection. */
export interface Listener {
  hear(message: FromClient): void;
  hearBinary(kind: number, reader: ByteReader): void;
  lose(): void;
}

export class Peer {
  readonly socket: Socket;
  readonly isProxied: boolean;
  listener: Listener | null = null;
  heardAt: number;
  isGone = false;
  private readonly onGone: (fault?: MatchFault) => void;

  constructor(socket: Socket, isProxied: boolean, now: number, onGone: Peer['onGone']) {
    this.socket = socket;
    this.isProxied = isProxied;
    this.heardAt = now;
    this.onGone = onGone;
  }

  tell(message: FromRelay): void {
    this.socket.send(JSON.stringify(message));
  }

  /** Without a fault, the connection has closed by itself. */
  end(fault?: MatchFault): void {
    if (this.isGone) return;
    this.isGone = true;
    if (fault) this.socket.close(...closeOf(fault));
    this.listener?.lose();
    this.onGone(fault);
  }
}
