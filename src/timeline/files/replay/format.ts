import type { Rules } from '../../rules.ts';

/**
 * The largest replay that the engine writes or reads.
 * @example
 * ```ts
 * const isTooLarge = (file: File) => file.size > REPLAY_LIMITS.bytes;
 * ```
 */
export const REPLAY_LIMITS = {
  /** The most bytes in a file, and in a link once it is unpacked. */
  bytes: 64 * 1024 * 1024,
  /** Nearly four days at 60 a second. Rules may set a lower one. */
  ticks: 20_000_000,
} as const;

/** The longest replay has nearly 80,000 hashes, and options of any sense add few values to that. */
export const MAX_JSON_VALUES = 180_000;

/** A kind of JSON file that Bulwark writes. `version` is the latest of its format. */
export interface FileKind {
  readonly noun: string;
  readonly format: string;
  readonly version: number;
  readonly maxBytes: number;
  readonly maxValues?: number;
}

export const REPLAY: FileKind = {
  noun: 'replay',
  format: 'bulwark-replay',
  version: 2,
  maxBytes: REPLAY_LIMITS.bytes,
  maxValues: MAX_JSON_VALUES,
};

/** The fields of a replay's JSON. */
export interface ReplayFile {
  /** `format` is `'bulwark-replay'`, and `version` is that of the format. */
  format: string;
  version: number;
  /** `game` and `rulesVersion` are the `id` and the `version` of the rules. */
  game: string;
  rulesVersion: number;
  /** The version of the engine's behaviour. A file that names none has version 1. */
  behaviour?: number;
  /** The options that the game began with, its seed among them. */
  options: Record<string, unknown>;
  /** How many ticks were played. */
  ticks: number;
  /** The input of every tick, packed as text. */
  inputs: string;
  /** `hashes` has the state's hash at tick 0 and at every 256th, and `finalHash` the one at the last tick. */
  hashes: string[];
  finalHash: string;
}

/**
 * Why a replay or a save cannot be used. With `'diverged'` the file is sound, but playing it leads to other hashes than
 * it recorded.
 */
export type ReplayFault =
  'empty' | 'cut-off' | 'foreign' | 'newer' | 'other-game' | 'damaged' | 'too-large' | 'diverged';

/**
 * A replay or a save cannot be used. The message says why, in words that a player can be shown.
 * @example
 * ```ts
 * try {
 *   openReplay(rules, text);
 * } catch (error) {
 *   if (error instanceof ReplayError) console.log(error.fault, error.message);
 * }
 * ```
 */
export class ReplayError extends Error {
  /** @internal */
  override readonly name = 'ReplayError';
  /** The kind of cause. */
  readonly fault: ReplayFault;
  /** For `'diverged'`, the last tick at which file and game agree, and the first at which they are known not to. */
  readonly between: readonly [number, number] | undefined;

  /** The engine makes these; a test of your own error handling may too. */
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
