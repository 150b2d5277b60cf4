// What each wave brings, and how one is announced.
import { FIELD, FOES, type FoeName, WAVES, type WaveRow } from './tuning.ts';
import type { SiegeWorld } from './world.ts';

export type WavePlan = WaveRow & Record<FoeName | 'armoured', number>;

/** Of the wave that is under way or announced, unless another is named. */
export function planWave({ edition: { waves: table }, wave }: SiegeWorld, number = wave.number): WavePlan {
  const { mothershipEvery, repeatGrowth, repeatStrength } = WAVES;
  const repeats = Math.max(Math.ceil((number - table.length) / mothershipEvery), 0);
  const row = table[number - 1 - repeats * mothershipEvery];
  const [raider, crawler, armoured, mole, gnat] = [row.raider, row.crawler, row.armoured, row.mole, row.gnat].map(
    (count = 0) => Math.round(count * (1 + repeatGrowth * repeats)),
  );
  let { strength } = row;
  for (let repeat = 0; repeat < repeats; repeat++) strength *= repeatStrength;
  const heart = number % mothershipEvery === 0 ? 1 : 0;
  return { ...row, raider, crawler, armoured, mole, gnat, heart, strength };
}

export function worthOf(plan: WavePlan): number {
  const armoured = plan.armoured * FOES.crawler.worth;
  return (Object.keys(FOES) as FoeName[]).reduce((sum, kind) => sum + plan[kind] * FOES[kind].worth, armoured);
}

/** Starts the breath before a wave. Emits `waveAnnounced(number)`. */
export function announceWave(world: SiegeWorld, number: number): void {
  const { wave } = world;
  wave.number = number;
  wave.ticks = number === 1 ? -WAVES.firstBreathTicks : -WAVES.breathTicks;
  const { from, strength } = planWave(world);
  if (from) wave.side = Math.sign(world.landmarks[from].x - FIELD.coreX);
  else wave.side = world.random.below(2) ? 1 : -1;
  wave.strength = world.toughness * strength;
  world.events.emit('waveAnnounced', number);
}
