import type { ThemeName } from '../options.ts';
import type { WeaponName } from '../tuning.ts';
import type { Cause } from '../world.ts';

export const CAVE_NAMES: Record<ThemeName, string> = { mine: 'The Mine', grotto: 'The Grotto', volcano: 'The Volcano' };

export const WEAPON_WORDS: Record<WeaponName, string> = {
  gun: 'Gun',
  bazooka: 'Bazooka',
  cluster: 'Cluster grenade',
  flamer: 'Flame thrower',
  hose: 'Hose',
  girder: 'Girders',
};

const VERBS: Record<Cause, string> = {
  gun: 'shot',
  bazooka: 'blasted',
  cluster: 'bombed',
  flamer: 'roasted',
  hose: 'hosed',
  girder: 'rammed',
  barrel: 'blew up',
  gas: 'blew up',
  fire: 'burnt',
  lava: 'melted',
  water: 'drowned',
  rock: 'crushed',
};

export function killWords(killer: string, victim: string, cause: Cause): string {
  return `${killer} ${VERBS[cause]} ${victim === 'You' ? 'you' : victim}`;
}

export function deathWords(killer: string | undefined, cause: Cause): string {
  return killer ? killWords(killer, 'You', cause) : killWords('You', 'yourself', cause);
}
