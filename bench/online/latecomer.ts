// Joins a match from a process of its own, so that making the level holds up nobody else, and prints what that took.
import { joinMatch } from 'bulwark-engine/online';
import type { Network } from '../../src/online/network.ts';
import { BINARY } from '../../src/online/protocol/messages.ts';
import { REAL_NETWORK } from '../../src/online/real-network.ts';
import { digging } from './digging.ts';
import { CONDITIONS, withSocket } from './wire.ts';

const [relay, code] = process.argv.slice(2);
let logBytes = 0;
const network: Network = {
  ...REAL_NETWORK,
  connect: (url, listener) =>
    REAL_NETWORK.connect(url, {
      ...listener,
      received(message) {
        if (message[0] === BINARY.ticks) logBytes += message.length;
        listener.received(message);
      },
    }),
};
const startMs = performance.now();
const { match, socket } = await withSocket(() =>
  joinMatch(digging, { relay, code, watch: true, conditions: CONDITIONS, network }),
);
const ms = performance.now() - startMs;
console.log(JSON.stringify({ bytes: socket.bytesRead, logBytes, ms, tick: match.confirmedTick }));
match.leave();
