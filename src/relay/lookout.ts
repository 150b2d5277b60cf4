// Has a room's members find out whether a proxy now leads to another relay. Each look costs a TLS handshake, so they take
// turns. One who finds another relay goes there, and so when anyone goes, all the others look.
import type { Member } from './member.ts';
import type { Shared } from './peer.ts';

const TURN_TICKS = 60;
/** However many come and go, all are asked no more often than this. */
const ALL_EVERY_TICKS = 15;
/** Someone who has been silent for longer may be cut off, and gets no turn. */
const HEARD_MS = 1000;

export class Lookout {
  hasLostOne = false;
  private readonly members: ReadonlySet<Member>;

  constructor(members: ReadonlySet<Member>) {
    this.members = members;
  }

  advance(tick: number, { id, now }: Shared): void {
    if (tick % (this.hasLostOne ? ALL_EVERY_TICKS : TURN_TICKS) !== 0) return;
    const proxied = [...this.members].filter(({ peer, isLive }) => peer.isProxied && isLive);
    const heard = proxied.filter(({ peer }) => now - peer.heardAt < HEARD_MS);
    const asked = this.hasLostOne ? proxied : heard.filter((_, i) => i === (tick / TURN_TICKS) % heard.length);
    for (const { peer } of asked) peer.tell({ type: 'here', relay: id });
    this.hasLostOne = false;
  }
}
