// Playing a cartridge in a page: the loop, input, sound, the overlay and replays.
export { type Cartridge, type Display, defineCartridge, type View } from './cartridge.ts';
export type { Button } from './input/button.ts';
export type { Input } from './input/input.ts';
export { type Mounted, type MountSettings, mount } from './mount.ts';
export type { Player } from './player.ts';
export type { Sound, Speaker } from './speaker.ts';
