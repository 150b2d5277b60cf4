/**
 * What a relay allows unless it is given other `limits`. A client that goes past one is told why, and its connection is
 * closed.
 * @example
 * ```ts
 * await startRelay({ port: 0, limits: { rooms: 2 * RELAY_LIMITS.rooms } });
 * ```
 */
export const RELAY_LIMITS = {
  /** The most rooms at once. */
  rooms: 1000,
  /** The most connections at once. */
  connections: 10_000,
  /** The most people in one room who have no seat. */
  watchersPerRoom: 16,
  /** The most rooms at once that were opened from one address. */
  roomsPerAddress: 64,
  /** The most connections at once from one address. */
  connectionsPerAddress: 128,
  /** How often an address may connect. It may save up 8 seconds' worth. */
  connectsPerSecond: 128,
  /** How often an address may open a room, or name one that is not there. It may save up 100 seconds' worth. */
  triesPerSecond: 1,
  /** How many messages a connection may send. It may save up 5 seconds' worth. */
  messagesPerSecond: 200,
  /** How much may wait to be sent to a client that does not read. */
  unreadBytes: 256 * 1024,
  /** How long a connection may take to say hello. */
  helloMs: 5000,
  /** How long a client in a room may say nothing. */
  silentMs: 15_000,
  /** The most ticks in a match, which is six hours. */
  logTicks: 6 * 60 * 60 * 60,
  /** The most bytes of input in a match. Eight players who never keep still take about two hours to reach it. */
  logBytes: 16 * 1024 * 1024,
  /** While all rooms' logs and states take more than this, no room opens and no state is passed on. */
  storedBytes: 1024 * 1024 * 1024,
};

/** @ignore */
export type RelayLimits = Readonly<typeof RELAY_LIMITS>;
