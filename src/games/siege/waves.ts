// What each wave brings, and how one is announced.
import { FOES, type FoeName, WAVES } from './tuning.ts';
import type { SiegeWorld } from './world.ts';

export type WavePlan = Record<FoeName, number> & { strength: number; bothSides: boolean };

export function planWave(number: number): WavePlan {
  const { table, mothershipEvery, repeatGrowth, repeatStrength } = WAVES;
  const repeats = Math.max(Math.ceil((number - table.length) / mothershipEvery), 0);
  const row = table[number - 1 - repeats * mothershipEvery];
  const [raider, crawler, mole, gnat] = [row.raider, row.crawler, row.mole, row.gnat].map((count = 0) =>
    Math.round(count * (1 + repeatGrowth * repeats)),
  );
  let { strength } = row;
  for (let repeat = 0; repeat < repeats; repeat++) strength *= repeatStrength;
  const heart = number % mothershipEvery === 0 ? 1 : 0;
  return { raider, crawler, mole, gnat, heart, strength, bothSides: row.bothSides ?? false };
}

export function worthOf(plan: WavePlan): number {
  return (Object.keys(FOES) as FoeName[]).reduce((sum, kind) => sum + plan[kind] * FOES[kind].worth, 0);
}

/** Starts the breath before a wave. Emits `waveAnnounced(number)`. */
export function announceWave(world: SiegeWorld, number: number): void {
  const { wave } = world;
  wave.number = number;
  wave.ticks = number === 1 ? -WAVES.firstBreathTicks : -WAVES.breathTicks;
  wave.side = world.random.below(2) ? 1 : -1;
  wave.strength = world.toughness * planWave(number).strength;
  world.events.emit('waveAnnounced', number);
}
