// Gets the state at a closed tick from one player, and gives it to all who want one. The players take turns at giving,
// and all of them vote on its hash.
import type { ByteReader } from '../online/protocol/bytes.ts';
import { badMessage } from '../online/protocol/faults.ts';
import { MAX_STATE_BYTES } from '../online/protocol/limits.ts';
import type { FromRelay, Message } from '../online/protocol/messages.ts';
import { Allowance } from './allowance.ts';
import type { Ballots } from './ballots.ts';
import type { Member } from './member.ts';
import type { Shared } from './peer.ts';

const VOTE_MS = 2000;
const GIVE_MS = 10_000;
/** 16 at once, and then one every four seconds: those who join again and again cannot keep the players busy. */
const [ASKS_PER_SECOND, ASKS_SAVED_SECONDS] = [0.25, 64];
/** After so many, a member is told to play the match from tick 0. */
const MAX_TRIES = 3;
const MAX_PIECES = 512;

interface Request {
  readonly tick: number;
  readonly askedAt: number;
  readonly giver: Member;
  readonly takers: readonly Member[];
  readonly pieces: Uint8Array[];
  /** The giver's own. */
  hash: string | null;
  bytes: number;
  isWhole: boolean;
}

export class HandOver {
  private readonly shared: Shared;
  private readonly members: ReadonlySet<Member>;
  private readonly ballots: Ballots;
  private readonly asks: Allowance;
  private request: Request | null = null;
  private turn = 0;

  constructor(shared: Shared, members: ReadonlySet<Member>, ballots: Ballots) {
    this.shared = shared;
    this.members = members;
    this.ballots = ballots;
    this.asks = new Allowance(ASKS_PER_SECOND, ASKS_SAVED_SECONDS, shared.now);
  }

  get storedBytes(): number {
    const waiting = new Set([...this.members].flatMap(({ outbox }) => outbox));
    return [...waiting].reduce((sum, { length }) => sum + length, this.request?.bytes ?? 0);
  }

  /** Call it once `tick` ticks are closed, and before another is: nobody can then have played past it. */
  advance(tick: number): void {
    if (this.request) this.follow(this.request);
    else if (this.isWanted && this.asks.spend(this.shared.now)) this.ask(tick);
  }

  hearHash(member: Member, tick: number, hash: string): void {
    if (this.request?.giver === member && this.request.tick === tick) this.request.hash = hash;
  }

  hearPiece(member: Member, reader: ByteReader): void {
    const { request } = this;
    const [tick, isLast] = [reader.number(), reader.number(2) === 1];
    // It may have been given up on.
    if (request?.giver !== member || request.tick !== tick) return;
    request.bytes += reader.bytes.length;
    if (
      request.isWhole ||
      request.bytes > MAX_STATE_BYTES + reader.bytes.length ||
      request.pieces.length === MAX_PIECES
    ) {
      throw badMessage('the state is too large');
    }
    // A copy, since a message may be a view of a far larger buffer.
    request.pieces.push(new Uint8Array(reader.bytes));
    request.isWhole = isLast;
    if (!this.shared.store(reader.bytes.length)) this.request = null;
  }

  private ask(tick: number): void {
    const { now } = this.shared;
    const members = [...this.members];
    const givers = members.filter((member) => member.mayVote && member.isLive);
    const heardLately = givers.filter(({ peer }) => now - peer.heardAt < VOTE_MS / 2);
    const choice = heardLately.length > 0 ? heardLately : givers;
    for (const member of members.filter(isTaker)) {
      if (++member.timesWanted > MAX_TRIES || choice.length === 0) give(member, 0, '', []);
    }
    const takers = members.filter(isTaker);
    if (takers.length === 0) return;
    const giver = choice[this.turn++ % choice.length];
    this.request = { tick, askedAt: now, giver, takers, pieces: [], hash: null, bytes: 0, isWhole: false };
    this.ballots.open(tick, now + VOTE_MS);
    // One who has parted from the others keeps its own state at this tick, to say where they differ.
    for (const member of [...givers, ...takers]) member.peer.tell({ type: 'check', tick, gives: member === giver });
  }

  private follow({ tick, askedAt, giver, takers, pieces, hash, isWhole }: Request): void {
    const agreed = this.ballots.agreedAt(tick);
    if (isWhole && agreed !== null && hash === agreed) {
      for (const taker of takers) give(taker, tick, agreed, pieces);
      this.request = null;
      return;
    }
    const isLate = this.shared.now - askedAt > (hash === null ? VOTE_MS : GIVE_MS);
    if (isLate || !giver.isReady || (giver.peer.isGone && !isWhole)) this.request = null;
  }

  private get isWanted(): boolean {
    for (const member of this.members) if (isTaker(member)) return true;
    return false;
  }
}

function isTaker({ wantsState, isLive, outbox }: Member): boolean {
  return wantsState && isLive && outbox.length === 0;
}

function give(member: Member, tick: number, hash: string, pieces: readonly Message[]): void {
  member.wantsState = false;
  member.outbox = [JSON.stringify({ type: 'state', tick, hash } satisfies FromRelay), ...pieces];
}
