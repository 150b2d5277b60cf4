// The rules of the site's games, headless.
export type { BoardState } from './board/board.ts';
export { type ClassicInput, type ClassicOptions, classic } from './classic/rules.ts';
export { type GravityInput, type GravityOptions, type GravityState, gravity } from './gravity/rules.ts';
export { invadersBot } from './invaders/bot.ts';
export type { InvadersState } from './invaders/describe.ts';
export type { InvadersInput } from './invaders/input.ts';
export type { InvadersOptions } from './invaders/options.ts';
export { invaders } from './invaders/rules.ts';
export { type SandboxState, sandbox } from './sandbox/rules.ts';
export type { SandboxOptions } from './sandbox/world.ts';
export { siegeBot } from './siege/bot.ts';
export type { SiegeInput } from './siege/command.ts';
export type { SiegeState } from './siege/describe.ts';
export type { SiegeOptions } from './siege/options.ts';
export { siege } from './siege/rules.ts';
export { type StormInput, type StormOptions, type StormState, storm } from './storm/rules.ts';
