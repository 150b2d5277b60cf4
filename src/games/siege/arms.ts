// Each rank's guns, with the damage of one shot worked out from its firepower.
import { ARMS, FIREPOWER, GUNS, type GunName, SECOND, TILES } from './tuning.ts';

export interface Arm {
  /** Its place in `ARMS_BY_INDEX`, which is what a shot remembers of it. */
  readonly index: number;
  readonly gun: GunName;
  readonly shots: number;
  readonly damage: number;
}

function listArms(): Arm[][] {
  const byRank: Arm[][] = [[]];
  for (let rank = 1, perSecond = FIREPOWER.first, index = 0; rank <= TILES.highestRank; rank++) {
    const arms = ARMS[Math.min(rank, ARMS.length) - 1].map(([gun, shots], place) => {
      const share = place > 0 ? FIREPOWER.sidearmShare : gun === 'storm' ? FIREPOWER.stormShare : 1;
      const perVolley = (perSecond * share * GUNS[gun].reloadTicks) / SECOND;
      return { index: index++, gun, shots, damage: perVolley / shots };
    });
    byRank.push(arms);
    perSecond *= FIREPOWER.growth;
  }
  return byRank;
}

/** For each rank: its gun, and then its sidearm if it has one. */
export const ARMS_BY_RANK: readonly (readonly Arm[])[] = listArms();
export const ARMS_BY_INDEX: readonly Arm[] = ARMS_BY_RANK.flat();
