// The server of online play. It runs in Node, and runs no rules.

export { attachRelay } from './attach.ts';
export { devRelay } from './dev-relay.ts';
export { RELAY_LIMITS } from './limits.ts';
export { type Relay, startRelay } from './start.ts';
