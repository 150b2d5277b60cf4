import type { Rules } from '../rules.ts';

export const REPLAY_FORMAT = 'bulwark-replay';
export const REPLAY_VERSION = 1;

export const REPLAY_LIMITS = {
  /** Of a file, and of a link once it is unpacked. */
  bytes: 64 * 1024 * 1024,
  /** Nearly four days at 60 a second. Rules may set a lower one. */
  ticks: 20_000_000,
} as const;

export interface ReplayFile {
  format: string;
  version: number;
  game: string;
  rulesVersion: number;
  options: Record<string, unknown>;
  ticks: number;
  inputs: string;
  hashes: string[];
  finalHash: string;
}

export type ReplayFault =
  'empty' | 'cut-off' | 'foreign' | 'newer' | 'other-game' | 'damaged' | 'too-large' | 'diverged';

export class ReplayError extends Error {
  override readonly name = 'ReplayError';
  readonly fault: ReplayFault;
  /** For 'diverged': the last tick at which file and game agree, and the first at which they are known not to. */
  readonly between: readonly [number, number] | undefined;

  constructor(fault: ReplayFault, message: string, between?: readonly [number, number]) {
    super(message);
    this.fault = fault;
    this.between = between;
  }
}

export function requireTicksInLimit(rules: Rules, options: unknown, ticks: number): void {
  const limit = Math.min(REPLAY_LIMITS.ticks, rules.maxReplayTicks?.(options) ?? REPLAY_LIMITS.ticks);
  if (ticks <= limit) return;
  throw new ReplayError(
    'too-large',
    `The replay is too long: it has ${ticks} ticks, and the limit for this game of ${rules.id} is ${limit}.`,
  );
}

export function requireBytesInLimit(bytes: number): void {
  if (bytes <= REPLAY_LIMITS.bytes) return;
  throw new ReplayError('too-large', `The replay is too large: the limit is ${REPLAY_LIMITS.bytes / 2 ** 20} MiB.`);
}
