// Playing a cartridge in a page: the loop, input, sound, saves, the overlay and replays.
import type { World } from '../ecs/world.ts';
import type { Cartridge } from './cartridge.ts';
import { mountWith } from './mount.ts';
import type { Mounted, MountSettings } from './mount-settings.ts';

export { type Cartridge, defineCartridge } from './cartridge.ts';
export { type HotRules, hotRules } from './hot/hot-rules.ts';
export type { Button } from './input/button.ts';
export type { Input } from './input/input.ts';
export { addPointer, type PointerState } from './input/pointer.ts';
export { addStick, type Stick } from './input/stick.ts';
export { addTouchButtons, addTouchStick } from './input/touch-controls.ts';
export type { Mounted, MountSettings } from './mount-settings.ts';
export type { Player } from './player/player.ts';
export type { Scoring, Session } from './saves/session.ts';
export { type LoadedSound, loadSound, type Voice } from './sound/loaded-sound.ts';
export type { Sound, Speaker } from './sound/speaker.ts';
export { button } from './ui/dom.ts';
export type { Display, View } from './view.ts';
export { mount };

/**
 * Plays a cartridge in an element of the page, with the loop, input, sound, pausing, replays and the debug overlay. The
 * element must have a height of its own, since the game fills it. Call it in a browser only, and call `unmount` on the
 * result when the element goes.
 * @example
 * ```ts
 * const { player, unmount } = await mount(element, cartridge, { input: 'page', save: true });
 * player.on('event', ({ type }) => console.log(type));
 * ```
 */
function mount<W extends World, Options, GameInput, State>(
  element: HTMLElement,
  cartridge: Cartridge<W, Options, GameInput, State>,
  settings: MountSettings<NoInfer<Options>> = {},
): Promise<Mounted<W, Options, GameInput, State>> {
  // An entry stands above the layers, so only it may join the runtime to the tools that are built on it.
  return mountWith(() => import('../devtools/overlay/overlay.ts'), element, cartridge, settings);
}
