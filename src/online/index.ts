// Online play. It needs no page, so it runs in Node as it does in a browser.

export type { NetworkConditions } from './conditions.ts';
export type { Desync } from './desync.ts';
export type { MatchEvent } from './heard-events.ts';
export type { Match } from './match.ts';
export { hostMatch, joinMatch } from './open.ts';
export { MatchError } from './protocol/faults.ts';
