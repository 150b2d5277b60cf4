// Compares the hashes that a room's members report. The relay runs no rules, so the right hash is the one that most of
// the seated players have. In a tie it is that of whoever has been connected longest.
import type { Member } from './member.ts';

/** A hash that comes more than this many ticks late is not compared. */
const KEPT_TICKS = 2048;

interface Ballot {
  readonly votes: Map<Member, string>;
  /** When it stops waiting for those who have not voted. */
  readonly closesAt: number;
  agreed: string | null;
}

export class Ballots {
  private readonly members: ReadonlySet<Member>;
  private readonly byTick = new Map<number, Ballot>();

  /** `members` are in the order in which they came. */
  constructor(members: ReadonlySet<Member>) {
    this.members = members;
  }

  open(tick: number, closesAt: number): void {
    this.byTick.set(tick, { votes: new Map(), closesAt, agreed: null });
    for (const old of this.byTick.keys()) if (old < tick - KEPT_TICKS) this.byTick.delete(old);
  }

  agreedAt(tick: number): string | null {
    return this.byTick.get(tick)?.agreed ?? null;
  }

  vote(member: Member, tick: number, hash: string, now: number): void {
    const ballot = this.byTick.get(tick);
    if (!ballot) return;
    ballot.votes.set(member, hash);
    this.settle(ballot, tick, now);
  }

  settleAll(now: number): void {
    for (const [tick, ballot] of this.byTick) if (ballot.votes.size > 0) this.settle(ballot, tick, now);
  }

  private settle(ballot: Ballot, tick: number, now: number): void {
    ballot.agreed ??= this.findAgreed(ballot, now);
    for (const [member, hash] of ballot.votes) {
      if (ballot.agreed !== null || member.peer.isGone) ballot.votes.delete(member);
      if (ballot.agreed === null || hash === ballot.agreed || member.peer.isGone) continue;
      member.isReady = false;
      member.peer.tell({ type: 'desync', tick });
    }
  }

  private findAgreed({ votes, closesAt }: Ballot, now: number): string | null {
    const voters = [...this.members].filter((member) => member.mayVote);
    const hashes = voters.flatMap((voter) => votes.get(voter) ?? []);
    const counts = hashes.map((hash) => hashes.filter((other) => other === hash).length);
    const most = Math.max(0, ...counts);
    const isSettled = 2 * most > voters.length || hashes.length === voters.length || now >= closesAt;
    return isSettled ? (hashes[counts.indexOf(most)] ?? null) : null;
  }
}
