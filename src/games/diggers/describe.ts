import type { ThemeName } from './options.ts';
import { WEAPON_NAMES, type WeaponName } from './tuning.ts';
import { BOT, caveOf, type DiggersWorld, NOBODY, PHASES, seatOf } from './world.ts';

/**
 * What `describe()` gives for {@link diggers}.
 * @see {@link diggers}
 */
export interface DiggersState {
  /** Nobody is hurt in the lobby, or once the match is over. */
  phase: 'lobby' | 'playing' | 'over';
  /** How many rematches there have been. */
  round: number;
  /** The theme of the present cave. */
  theme: ThemeName;
  /** The winner's seat, once the match is over. */
  winner: number | null;
  /** Those in the game, by seat. `x` and `y` are a digger's top left, and its `health` is 0 while it is dead. */
  players: {
    seat: number;
    isBot: boolean;
    x: number;
    y: number;
    health: number;
    kills: number;
    deaths: number;
    weapon: WeaponName;
  }[];
}

export function describe(world: DiggersWorld): DiggersState {
  const { match, Digger, Position } = world;
  return {
    phase: PHASES[match.phase],
    round: match.round,
    theme: caveOf(world).theme,
    winner: match.winner === 0 ? null : seatOf(world, match.winner),
    players: world.diggers
      .filter((digger) => Digger.who[digger] !== NOBODY)
      .map((digger) => ({
        seat: seatOf(world, digger),
        isBot: Digger.who[digger] === BOT,
        x: Position.x[digger],
        y: Position.y[digger],
        health: Math.ceil(Digger.health[digger]),
        kills: Digger.kills[digger],
        deaths: Digger.deaths[digger],
        weapon: WEAPON_NAMES[Digger.weapon[digger]],
      })),
  };
}
