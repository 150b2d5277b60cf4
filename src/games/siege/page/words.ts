// What the page says about a wave, and the words for each device.
import { TOOL_NAMES } from '../tools.ts';
import type { FoeName, ToolName } from '../tuning.ts';
import { planWave } from '../waves.ts';
import type { SiegeWorld } from '../world.ts';
import type { Hand } from './hand.ts';

const KINDS: Record<FoeName | 'armoured', readonly [name: string, advice: string]> = {
  heart: [
    'a mothership',
    'Only your guns can cut through the mothership to its heart. Merge them to make them strong.',
  ],
  raider: ['a fleet', ''],
  gnat: ['a swarm', 'A swarm is many small targets. Many guns beat it, and so does flak, from 32 up.'],
  armoured: ['armoured crawlers', ''],
  crawler: ['crawlers', ''],
  mole: ['moles', 'Moles tunnel under your turrets. Use Dig on them, or make a 128 for its mortar.'],
};
const KIND_NAMES = Object.keys(KINDS) as (keyof typeof KINDS)[];
const PRESSES = { mouse: 'click', touch: 'tap', keys: 'press Space', pad: 'press A' };

export const capitalised = (words: string): string => words[0].toUpperCase() + words.slice(1);

export const sentence = (words: string): string => `${capitalised(words)}.`;

export const keyOf = (tool: ToolName): string => String(TOOL_NAMES.indexOf(tool) + 1);

/** How to drop a tile or use a tool at a place, such as 'on the ring'. */
export function atPlace({ device }: Hand, place: string): string {
  return `${PRESSES[device]} ${place}`;
}

export function chooseWords({ device }: Hand, tool: ToolName): string {
  if (device === 'keys') return `press ${keyOf(tool)} for ${capitalised(tool)}`;
  return device === 'pad' ? `press Y until ${capitalised(tool)} is chosen` : `choose ${capitalised(tool)}`;
}

export function describeWave(world: SiegeWorld): string {
  const plan = planWave(world);
  const side = plan.bothSides ? 'both sides' : world.wave.side < 0 ? 'the left' : 'the right';
  const names = KIND_NAMES.flatMap((kind) => (plan[kind] > 0 ? KINDS[kind][0] : []));
  return `Wave ${world.wave.number} from ${side}: ${new Intl.ListFormat('en-GB').format(names)}.`;
}

/** What to do about any kind of enemy that this wave is the first to bring. */
export function adviceOf(world: SiegeWorld): string {
  const plan = planWave(world);
  const isNew = (kind: keyof typeof KINDS): boolean => {
    let first = 1;
    while (planWave(world, first)[kind] === 0) first++;
    return first === world.wave.number;
  };
  return KIND_NAMES.flatMap((kind) => (KINDS[kind][1] && plan[kind] > 0 && isNew(kind) ? KINDS[kind][1] : [])).join(
    ' ',
  );
}
