// Every way in which a connection or a match can end. A relay closes a connection with the fault's code.

const FAULTS = {
  outdated: [4000, 'This game and its relay are of different versions. Load the page again.'],
  'no-room': [4001, 'There is no match with this code. It may have ended, or the code may be mistyped.'],
  full: [4002, 'This match is full.'],
  'other-game': [4003, 'This code is for a match of another game.'],
  'other-rules': [4004, 'This match is played with another version of the game. Everyone should load the page again.'],
  replaced: [4005, 'Your seat is now being played from another window.'],
  parted: [4006, 'The match went on without you while its relay was down. Join it again.'],
  'too-long': [4007, 'This match has reached the greatest length that a relay allows.'],
  'bad-message': [4008, 'The relay and this game did not understand each other.'],
  'too-fast': [4009, 'This game sent more messages than the relay allows.'],
  'too-many': [4010, 'Your network has made too many connections or tries. Wait a minute, and try again.'],
  busy: [4011, 'The relay has no room for this match just now. Try again in a minute.'],
  'too-slow': [4012, 'The connection could not keep up with the match.'],
  silent: [4013, 'The connection went silent.'],
  closing: [4014, 'The relay is shutting down.'],
  unreachable: [4015, 'The relay cannot be reached. Check your connection.'],
  'rules-failed': [4016, 'The game has run into an error.'],
  left: [4017, 'You have left the match.'],
  over: [4018, 'The game is over.'],
} as const;

/** Why a match could not be joined, or has ended. */
export type MatchFault =
  | 'outdated'
  | 'no-room'
  | 'full'
  | 'other-game'
  | 'other-rules'
  | 'replaced'
  | 'parted'
  | 'too-long'
  | 'bad-message'
  | 'too-fast'
  | 'too-many'
  | 'busy'
  | 'too-slow'
  | 'silent'
  | 'closing'
  | 'unreachable'
  | 'rules-failed'
  | 'left'
  | 'over';

/** After these, someone who was in the match connects again. */
const PASSING: readonly MatchFault[] = ['too-many', 'busy', 'too-slow', 'silent', 'closing', 'unreachable'];

/**
 * A match could not be joined, or has ended. The message says why, in words that a player can be shown.
 * @example
 * ```ts
 * try {
 *   await joinMatch(rules, { relay: 'wss://example.com/relay', code: text });
 * } catch (error) {
 *   if (error instanceof MatchError) console.log(error.fault, error.message);
 * }
 * ```
 */
export class MatchError extends Error {
  /** @ignore */
  override readonly name = 'MatchError';
  /** The kind of cause. */
  readonly fault: MatchFault;

  /** @ignore */
  constructor(fault: MatchFault, cause?: unknown) {
    super(FAULTS[fault][1], { cause });
    this.fault = fault;
  }
}

export function closeOf(fault: MatchFault): readonly [code: number, reason: string] {
  return FAULTS[fault];
}

export function faultOf(closeCode: number): MatchFault {
  return (Object.keys(FAULTS) as MatchFault[]).find((fault) => FAULTS[fault][0] === closeCode) ?? 'unreachable';
}

export function mayPass(fault: MatchFault): boolean {
  return PASSING.includes(fault);
}

/** What every reader of the protocol throws. */
export function badMessage(detail: unknown): MatchError {
  return new MatchError('bad-message', detail);
}
