// What the page says about a wave, and the lessons of the first.
import { tilesOf } from '../tiles.ts';
import type { FoeName } from '../tuning.ts';
import { planWave } from '../waves.ts';
import type { SiegeWorld } from '../world.ts';
import type { Device, Hand } from './hand.ts';

const KINDS: Record<FoeName, readonly [name: string, advice: string]> = {
  heart: ['a mothership', 'Your guns must cut through the mothership to its heart.'],
  raider: ['a fleet', ''],
  gnat: ['a swarm', 'A swarm is many small targets. Many guns beat it, and so does flak: make a 32.'],
  crawler: ['crawlers', ''],
  mole: ['moles', 'Moles tunnel under your turrets. Use Dig on them, or make a 128 for its mortar.'],
};
const LAST_LESSON_WAVE = 2;
/** Advice goes this long into its wave, since it hides the ground. */
const ADVICE_TICKS = 360;

const LESSONS: Record<string, Record<Device, string>> = {
  drop: {
    mouse: 'Click beside the core to drop a turret.',
    touch: 'Tap beside the core to drop a turret.',
    keys: 'Move with ← and →, and press Space to drop a turret.',
    pad: 'Move with the stick, and press A to drop a turret.',
  },
  merge: {
    mouse: 'Click a glowing tile to drop its equal on it. They merge.',
    touch: 'Tap a glowing tile to drop its equal on it. They merge.',
    keys: 'Drop a tile on its glowing equal to merge them. Q and E jump between tiles.',
    pad: 'Drop a tile on its glowing equal to merge them. The bumpers jump between tiles.',
  },
  move: {
    mouse: 'Two tiles are equal. Drag one onto the other.',
    touch: 'Two tiles are equal. Drag one onto the other.',
    keys: 'Two tiles are equal. Lift one with Enter, and put it on the other.',
    pad: 'Two tiles are equal. Lift one with X, and put it on the other.',
  },
  shield: {
    mouse: 'Choose Shield, and click above a turret to keep the bombs off.',
    touch: 'Choose Shield, and tap above a turret to keep the bombs off.',
    keys: 'Press 1 and then Space to raise a shield against the bombs.',
    pad: 'Press Y and then A to raise a shield against the bombs.',
  },
};
const GOAL = 'Merge your way to 2048, and keep the core alive.';

function sideOf(world: SiegeWorld): string {
  const { wave } = world;
  return planWave(world).bothSides ? 'both sides' : wave.side < 0 ? 'the left' : 'the right';
}

export function describeWave(world: SiegeWorld): string {
  const plan = planWave(world);
  const names = (Object.keys(KINDS) as FoeName[]).flatMap((kind) => (plan[kind] > 0 ? KINDS[kind][0] : []));
  return `Wave ${world.wave.number} from ${sideOf(world)}: ${new Intl.ListFormat('en-GB').format(names)}.`;
}

/** One line at a time: the next thing that the player has not done yet, or else what to do about a new kind of enemy. */
export function lessonOf(world: SiegeWorld, { device }: Hand): string {
  const { deeds, wave, Tile, Crate } = world;
  if (wave.number > LAST_LESSON_WAVE) return wave.ticks < ADVICE_TICKS ? adviceOf(world, wave.number) : '';
  const ranks = tilesOf(world).flatMap((tile) => (Crate.grounded[tile] || Crate.lifted[tile] ? Tile.rank[tile] : []));
  const hasPair = new Set(ranks).size < ranks.length && tilesOf(world).every((tile) => Tile.settleTicks[tile] === 0);
  if (deeds.drops === 0) return LESSONS.drop[device];
  if (hasPair && deeds.moves === 0) return LESSONS.move[device];
  if (deeds.merges === 0) return LESSONS.merge[device];
  return deeds.shields === 0 && (wave.ticks >= 0 || wave.number > 1) ? LESSONS.shield[device] : GOAL;
}

function adviceOf(world: SiegeWorld, number: number): string {
  const isNew = (kind: FoeName): boolean => {
    let first = 1;
    while (planWave(world, first)[kind] === 0) first++;
    return first === number;
  };
  return (Object.keys(KINDS) as FoeName[]).flatMap((kind) => (isNew(kind) ? KINDS[kind][1] : [])).join(' ');
}
