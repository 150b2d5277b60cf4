import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import type { Match } from 'bulwark-engine/online';

/** The round trip is from 130 to 170 ms. */
export const CONDITIONS = { lagMs: 130, jitterMs: 40 };

/** Gives a match with its TCP socket, whose counts hold the WebSocket's framing too. Open one at a time. */
export async function withSocket(open: () => Promise<Match>): Promise<{ match: Match; socket: Socket }> {
  const sockets: Socket[] = [];
  const note = (message: unknown): unknown => sockets.push((message as { socket: Socket }).socket);
  subscribe('net.client.socket', note);
  const match = await open().finally(() => unsubscribe('net.client.socket', note));
  if (sockets.length !== 1) throw new Error(`A client made ${sockets.length} connections.`);
  return { match, socket: sockets[0] };
}
