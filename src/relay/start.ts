import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type AttachedRelay, type AttachSettings, attachRelay } from './attach.ts';

/** How long a connection may take to send its request. */
const REQUEST_MS = 5000;

/** What {@link startRelay} takes. */
export interface RelaySettings extends AttachSettings {
  /** With 0 it picks a free one. */
  readonly port: number;
  /** The address to listen on. If it is left out, only this machine can connect. */
  readonly host?: string;
}

/**
 * A relay with a server of its own.
 * @see {@link startRelay}
 */
export interface Relay {
  /** What `hostMatch` and `joinMatch` take as `relay`. */
  readonly url: string;
  /** Tells every client that it is shutting down, and frees the port. */
  close(): Promise<void>;
}

/**
 * Starts a relay, which passes inputs between the players of any number of matches. It runs no rules, so one serves every
 * game, and it keeps nothing on disk. It needs Node.
 * @example
 * ```ts
 * const relay = await startRelay({ port: 0 });
 * console.log(relay.url);
 * await relay.close();
 * ```
 */
export async function startRelay({ port, host = '127.0.0.1', ...settings }: RelaySettings): Promise<Relay> {
  // To Node, an empty host means every address.
  if (!host) throw new RangeError('A relay’s host must be an address.');
  const server = createServer(
    { headersTimeout: REQUEST_MS, requestTimeout: REQUEST_MS, connectionsCheckingInterval: 1000 },
    (request, response) => relay.answer(request, response) || response.writeHead(404).end('This is a Bulwark relay.\n'),
  );
  const relay = attachRelay(server, settings);
  const { origin, close } = await listen(server, relay, port, host);
  return { url: `ws://${origin}/relay`, close };
}

/** @internal Returns the host and the port as an address has them, and a way to close both the server and its relay. */
export async function listen(server: Server, relay: AttachedRelay, port: number, host: string) {
  const close = async (): Promise<void> => {
    server.close();
    server.closeAllConnections();
    await relay.close();
  };
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    await close();
    throw error;
  }
  return { origin: `${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`, close };
}
