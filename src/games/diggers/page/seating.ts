// What the controls, the view and the page know of each other. None of it is the rules' state.
import type { Game } from 'bulwark-engine';
import type { Display, Player } from 'bulwark-engine/runtime';
import { CREW } from '../../../../assets/diggers/sprites.ts';
import type { DiggersState } from '../describe.ts';
import type { DiggersOptions } from '../options.ts';
import { BOT, type DiggersWorld } from '../world.ts';

export type Device = 'mouse' | 'keys' | 'pad' | 'touch';
// biome-ignore lint/suspicious/noExplicitAny: the input's type is long, and the controls alone make it
export type DiggersGame = Game<DiggersWorld, DiggersOptions, any, DiggersState>;
// biome-ignore lint/suspicious/noExplicitAny: as above
export type DiggersPlayer = Player<DiggersWorld, DiggersOptions, any, DiggersState>;

export const MOST_AT_SCREEN = 4;
const MOST_NAME_CHARS = 12;

export const seating = {
  /** It is null in the benchmark, which has a view and no player. */
  player: null as DiggersPlayer | null,
  /** How many share the screen when there is no match. */
  people: 1,
  /** What the first of them last used, and where the mouse is, in the screen's units. */
  device: 'mouse' as Device,
  mouse: null as { screenX: number; screenY: number } | null,
  /** Does what the Enter key does. */
  sayReady(): void {},
  /** Is called in its place at the end of a game that is no match. */
  playAgain(): void {},
};

/** The seats that this screen plays, or follows in a replay. */
export function ownSeats(
  { Digger, diggers }: DiggersWorld,
  { seat, names }: Pick<Display, 'seat' | 'names'>,
): number[] {
  if (seat === null) return [];
  const seats = names.length > 0 ? [seat] : [...Array(MOST_AT_SCREEN).keys()];
  return seats.filter((each) => Digger.who[diggers[each]] !== BOT && Digger.who[diggers[each]] !== 0);
}

export function nameOf(world: DiggersWorld, display: Pick<Display, 'seat' | 'names'>, seat: number): string {
  if (world.Digger.who[world.diggers[seat]] === BOT) return CREW[seat].bot;
  const given = [...(display.names[seat] ?? '').replaceAll(/\s+/g, ' ').trim()].slice(0, MOST_NAME_CHARS).join('');
  const own = ownSeats(world, display);
  return given || (own.length === 1 && own[0] === seat ? 'You' : `Player ${seat + 1}`);
}

/** What `ownSeats` and `nameOf` need, for code that has a player and no view. */
export function displayOf({ seat, match }: DiggersPlayer): Pick<Display, 'seat' | 'names'> {
  return { seat, names: match?.seats.map((each) => each?.name ?? null) ?? [] };
}
