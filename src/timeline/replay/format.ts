import type { Rules } from '../rules.ts';

export const REPLAY_LIMITS = {
  /** Of a file, and of a link once it is unpacked. */
  bytes: 64 * 1024 * 1024,
  /** Nearly four days at 60 a second. Rules may set a lower one. */
  ticks: 20_000_000,
} as const;

/** A replay or a save. `version` is the latest of its format. */
export interface FileKind {
  readonly noun: string;
  readonly format: string;
  readonly version: number;
  readonly maxBytes: number;
}

export const REPLAY: FileKind = { noun: 'replay', format: 'bulwark-replay', version: 2, maxBytes: REPLAY_LIMITS.bytes };

export interface ReplayFile {
  format: string;
  version: number;
  game: string;
  rulesVersion: number;
  /** The version of the engine's behaviour. A file that names none has version 1. */
  behaviour?: number;
  options: Record<string, unknown>;
  ticks: number;
  inputs: string;
  hashes: string[];
  finalHash: string;
}

export type ReplayFault =
  'empty' | 'cut-off' | 'foreign' | 'newer' | 'other-game' | 'damaged' | 'too-large' | 'diverged';

/** A replay or a save cannot be used. `fault` gives the kind of cause, and the message the cause itself. */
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

export function damaged(detail: string, { noun } = REPLAY): ReplayError {
  return new ReplayError('damaged', `The ${noun} was edited or damaged: ${detail}.`);
}

/** `lowerLimits` are those of this game, beside the one that every file has. */
export function requireTicksFit({ noun }: FileKind, { id }: Rules, ticks: number, ...lowerLimits: number[]): void {
  const limit = Math.min(REPLAY_LIMITS.ticks, ...lowerLimits);
  if (ticks <= limit) return;
  throw new ReplayError(
    'too-large',
    `The ${noun} is too long: it has ${ticks} ticks, and the limit for this game of ${id} is ${limit}.`,
  );
}

export function requireBytesInLimit(bytes: number, { noun, maxBytes } = REPLAY): void {
  if (bytes <= maxBytes) return;
  throw new ReplayError('too-large', `The ${noun} is too large: the limit is ${maxBytes / 2 ** 20} MiB.`);
}
