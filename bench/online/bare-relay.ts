// The least that a relay on `ws` can do: each tick, it sends each room one message with the inputs that have come. It has
// no log, no limits, no clock for the clients and no checks.
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import { TICK_MS } from '../../src/online/protocol/limits.ts';

interface Room {
  readonly sockets: WebSocket[];
  readonly inputs: (Buffer | null)[];
}

const rooms = new Map<string | undefined, Room>();
const merged = Buffer.alloc(256);
const options = { perMessageDeflate: false, skipUTF8Validation: true, clientTracking: false };
const server = new WebSocketServer({ host: '127.0.0.1', port: 0, ...options });

server.on('listening', () => console.log(`ws://127.0.0.1:${(server.address() as AddressInfo).port}/relay`));
server.on('connection', (socket, { url }) => {
  const room = rooms.get(url) ?? { sockets: [], inputs: [] };
  const seat = room.sockets.push(socket) - 1;
  rooms.set(url, room);
  socket.on('message', (input: Buffer) => (room.inputs[seat] = input));
  socket.on('close', () => rooms.delete(url)).on('error', () => {});
});

function closeTick({ sockets, inputs }: Room): void {
  let length = 2;
  merged[1] = 0;
  for (let seat = 0; seat < inputs.length; seat++) {
    const input = inputs[seat];
    if (!input) continue;
    merged[1] |= 1 << seat;
    for (let i = 0; i < input.length; i++) merged[length++] = input[i];
    inputs[seat] = null;
  }
  const message = Buffer.allocUnsafe(length);
  for (let i = 0; i < length; i++) message[i] = merged[i];
  for (const socket of sockets) socket.send(message);
}

function keepTime(dueAt: number): void {
  let next = dueAt;
  for (const now = performance.now(); next <= now; next += TICK_MS) for (const room of rooms.values()) closeTick(room);
  setTimeout(keepTime, Math.ceil(next - performance.now()), next);
}

keepTime(performance.now());
