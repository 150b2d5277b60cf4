// Carries a switchboard's connections over WebSockets, and keeps its time.
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Server } from 'node:net';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { MAX_MESSAGE_BYTES } from '../online/protocol/limits.ts';
import { addressOf } from './address.ts';
import { RELAY_LIMITS, type RelayLimits } from './limits.ts';
import { type Line, Switchboard } from './switchboard.ts';

const ROOM_PATH = /^(?:\/[\w.~-]+)*\/relay\/([\w-]{1,32})$/;
const HEALTH_PATH = /^(?:(?:\/[\w.~-]+)*\/relay)?\/health$/;
/** A client that does not answer a close is cut off. */
const CLOSE_MS = 1000;
const LOG_EVERY_MS = 60_000;

/** What {@link attachRelay} takes. */
export interface AttachSettings {
  /** Replaces some of {@link RELAY_LIMITS}. */
  readonly limits?: Partial<RelayLimits>;
  /**
   * Takes a client's address from the last entry of `X-Forwarded-For`. Set it only if nothing but your own proxy can reach
   * the relay.
   */
  readonly trustProxy?: boolean;
  /**
   * Is given a line of counts, at most once a minute and only if they have changed, and any error in the relay itself.
   * No line holds an address, a name or a code.
   */
  readonly log?: (line: string) => void;
}

/** A relay on a server of yours. */
export interface AttachedRelay {
  /** Answers a request for `/health` or `/relay/health` with counts as JSON, and returns whether it was one. */
  answer(request: IncomingMessage, response: ServerResponse): boolean;
  /** Tells every client that it is shutting down, and waits until they have gone, which takes a second at most. */
  close(): Promise<void>;
}

/**
 * Serves a relay at `/relay` on a server that has other work too, such as a site's or a dev server. It leaves other
 * WebSockets alone.
 * @example
 * ```ts
 * import { createServer } from 'node:http';
 *
 * const server = createServer((request, response) => relay.answer(request, response) || response.end('A site'));
 * const relay = attachRelay(server);
 * server.listen(8080, '127.0.0.1');
 * ```
 */
export function attachRelay(server: Server, settings: AttachSettings = {}): AttachedRelay {
  const { trustProxy = false, log = () => {} } = settings;
  const board = new Switchboard(
    checkLimits(settings.limits),
    () => performance.now(),
    (error) => log(`error: ${(error as Error).stack}`),
  );
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES, autoPong: false });
  const counts = () => ({ rooms: board.rooms.size, connections: board.peers.size });
  let timer: NodeJS.Timeout | undefined;
  let logged = JSON.stringify({ ...counts(), closed: {} });

  const logger = setInterval(() => {
    const line = JSON.stringify({ ...counts(), closed: Object.fromEntries(board.faults) });
    if (line !== logged) log(line);
    logged = line;
  }, LOG_EVERY_MS).unref();

  function keepTime(): void {
    board.advance();
    timer = board.isIdle ? undefined : setTimeout(keepTime, Math.ceil(board.dueAt - performance.now())).unref();
  }

  function upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const code = ROOM_PATH.exec(request.url ?? '')?.[1];
    if (!code) {
      if (server.listenerCount('upgrade') === 1) stream.destroy();
      return;
    }
    const caller = { code, address: addressOf(request, trustProxy), isProxied: 'x-forwarded-for' in request.headers };
    sockets.handleUpgrade(request, stream, head, (socket) => {
      carry(socket, board.accept(new WsSocket(socket), caller));
      if (!timer) keepTime();
    });
  }

  server.on('upgrade', upgrade);
  return {
    answer({ url = '' }, response) {
      if (!HEALTH_PATH.test(url)) return false;
      response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
      response.end(JSON.stringify({ ok: true, ...counts() }));
      return true;
    },
    async close() {
      server.off('upgrade', upgrade);
      clearInterval(logger);
      clearTimeout(timer);
      board.close();
      await new Promise((resolve) => sockets.close(resolve));
    },
  };
}

class WsSocket {
  private readonly socket: WebSocket;

  constructor(socket: WebSocket) {
    this.socket = socket;
  }

  get unreadBytes(): number {
    return this.socket.bufferedAmount;
  }

  send(message: string | Uint8Array): void {
    this.socket.send(message);
  }

  close(code: number, reason: string): void {
    this.socket.close(code, reason);
    cutOffSoon(this.socket);
  }
}

function carry(socket: WebSocket, line: Line): void {
  socket.on('message', (data: Buffer, isBinary) => line.receive(isBinary ? data : data.toString()));
  socket.on('ping', (data) => {
    line.count();
    socket.pong(data);
  });
  socket.on('pong', line.count).on('close', line.closed);
  // `ws` has sent a close that names the fault, such as 1009 for a message that is too large.
  socket.on('error', () => {
    line.closed();
    cutOffSoon(socket);
  });
}

function cutOffSoon(socket: WebSocket): void {
  const timer = setTimeout(() => socket.terminate(), CLOSE_MS);
  socket.once('close', () => clearTimeout(timer));
}

function checkLimits(given: Partial<RelayLimits> = {}): RelayLimits {
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(RELAY_LIMITS, name)) throw new RangeError(`A relay has no limit "${name}".`);
    if (!(Number.isFinite(value) && value >= 0))
      throw new RangeError(`The limit "${name}" must be a number from 0 up.`);
  }
  return { ...RELAY_LIMITS, ...given };
}
