// The numbers that a relay and its clients must agree on. Those that a relay's owner may change are in relay/limits.ts.

export const PROTOCOL_VERSION = 1;
export const TICK_MS = 1000 / 60;

export const MAX_SEATS = 8;
/** For one seat. A range takes one, and five buttons share one. */
export const MAX_CHANNELS = 24;
export const MAX_NAME_CHARS = 64;
export const MAX_OPTIONS_CHARS = 8192;
export const MAX_MESSAGE_BYTES = 64 * 1024;
/** The log and a state travel in pieces of about this size. */
export const PIECE_BYTES = 32 * 1024;
/** Once it is packed. */
export const MAX_STATE_BYTES = 8 * 1024 * 1024;
/** How many of one seat's inputs may wait for their ticks. */
export const MAX_WAITING_INPUTS = 128;
/** How long a seat is kept for someone whose connection has gone. */
export const SEAT_KEPT_MS = 30_000;
/** A client tells of a new name no more often. The relay allows twice that. */
export const RENAME_EVERY_MS = 500;
