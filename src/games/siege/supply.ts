// The queue of tiles to drop.
import { SUPPLY, TILES } from './tuning.ts';
import type { SiegeWorld } from './world.ts';

/** Takes the first rank from the queue, and deals another at its end. */
export function takeFromQueue({ queue, supply, wave, random, edition }: SiegeWorld): number {
  const taken = queue[0];
  const usual = 1 + Math.floor((wave.number - 1) / SUPPLY.wavesPerRank);
  const luck = random.fraction();
  const drawn = usual + SUPPLY.higherShares.filter((share) => luck < share).length;
  const opening = wave.number === 1 ? edition.opening[supply.dealt] : undefined;
  queue.copyWithin(0, 1);
  queue[queue.length - 1] = opening ?? Math.min(drawn, TILES.winningRank - 1);
  supply.dealt++;
  return taken;
}

/** Adds to the charge, in tiles. What does not fit in the queue is lost, but for one tile's worth. Emits `tileReady`. */
export function addCharge({ supply, events }: SiegeWorld, tiles: number): void {
  supply.charge += tiles;
  for (; supply.charge >= 1 && supply.ready < SUPPLY.shown; supply.charge--) {
    supply.ready++;
    events.emit('tileReady');
  }
  supply.charge = Math.min(supply.charge, 1);
}
