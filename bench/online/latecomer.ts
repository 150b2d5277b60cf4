// Joins a match from a process of its own, so that making the level holds up nobody else, and prints what that took.
import { joinMatch } from 'bulwark-engine/online';
import { digging } from './digging.ts';
import { CONDITIONS, withSocket } from './wire.ts';

const [relay, code] = process.argv.slice(2);
const startMs = performance.now();
const { match, socket } = await withSocket(() =>
  joinMatch(digging, { relay, code, watch: true, conditions: CONDITIONS }),
);
console.log(JSON.stringify({ bytes: socket.bytesRead, ms: performance.now() - startMs, tick: match.confirmedTick }));
match.leave();
