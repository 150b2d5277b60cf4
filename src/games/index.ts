// The rules of the four games, headless.
export type { BoardState } from './board/board.ts';
export { type ClassicInput, type ClassicOptions, classic } from './classic/rules.ts';
export { type GravityInput, type GravityOptions, type GravityState, gravity } from './gravity/rules.ts';
