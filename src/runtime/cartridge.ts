import type { World } from '../ecs/world.ts';
import type { CartridgeMembers } from './cartridge-members.ts';
import type { Player } from './player/player.ts';

/**
 * A game's rules, and all that it takes to play them in a page: a view, controls and sounds.
 * @see {@link defineCartridge}
 */
// biome-ignore lint/suspicious/noExplicitAny: a bare `Cartridge` must admit every game's options and input
export interface Cartridge<W extends World = any, Options = any, GameInput = any, State = any>
  extends CartridgeMembers<Player<W, Options, GameInput, State>, W, Options, GameInput, State> {}

/**
 * Returns its cartridge, with the types worked out from the rules. It starts nothing: {@link mount} does.
 * @example
 * ```ts
 * const duel = defineCartridge({
 *   title: 'Duel',
 *   rules,
 *   field: { width: 640, height: 360, background: 0x1b2550 },
 *   createView: (world) => ({ root: SpriteBatch.ofEntities(world) }),
 *   createControls(input) {
 *     const fire = input.button({ keys: ['Space'] });
 *     return () => ({ fire: fire.held });
 *   },
 * });
 * ```
 */
export function defineCartridge<W extends World, Options, GameInput, State>(
  cartridge: Cartridge<W, Options, GameInput, State>,
): Cartridge<W, Options, GameInput, State> {
  return cartridge;
}
