// All that a match needs of its surroundings. The simulation gives it a virtual one.
import type { Message } from './protocol/messages.ts';

export interface Socket {
  send(message: Message): void;
  close(): void;
}

export interface SocketListener {
  opened(): void;
  received(message: Message): void;
  closed(code: number): void;
}

export interface Network {
  /** In milliseconds. */
  now(): number;
  /** Returns a function that calls it off. */
  after(ms: number, work: () => void): () => void;
  /** From 0 up to 1. */
  random(): number;
  /** The listener hears nothing before this returns, and nothing after the socket's `close`. */
  connect(url: string, listener: SocketListener): Socket;
}
