import type { World } from '../ecs/world.ts';
import type { CartridgeMembers } from './cartridge-members.ts';
import type { Player } from './player.ts';

/** Rules, and all that it takes to play them in a page. */
// biome-ignore lint/suspicious/noExplicitAny: a bare `Cartridge` must admit every game's options and input
export interface Cartridge<W extends World = any, Options = any, GameInput = any, State = any>
  extends CartridgeMembers<Player<W, Options, GameInput, State>, W, Options, GameInput, State> {}

/** Returns its argument, with the types worked out from its rules. */
export function defineCartridge<W extends World, Options, GameInput, State>(
  cartridge: Cartridge<W, Options, GameInput, State>,
): Cartridge<W, Options, GameInput, State> {
  return cartridge;
}
