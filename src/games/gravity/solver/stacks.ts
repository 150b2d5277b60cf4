// A settled board as four integers, one a column, with a byte of rank for each tile and the floor lowest.

export const SIZE = 4;
export type Stacks = Int32Array;

/** From ranks listed row by row from the top. */
export function stacksOf(ranks: Uint8Array): Stacks {
  const stacks = new Int32Array(SIZE);
  ranks.forEach((rank, cell) => {
    if (rank) stacks[cell % SIZE] = (stacks[cell % SIZE] << 8) | rank;
  });
  return stacks;
}

export function heightOf(stack: number): number {
  return (39 - Math.clz32(stack)) >> 3;
}

/** 0 above the top of the stack. */
export function rankAt(stack: number, level: number): number {
  return (stack >> (8 * level)) & 0xff;
}

export function withTileOnTop(stack: number, rank: number): number {
  return stack | (rank << (8 * heightOf(stack)));
}

export function withTileDoubled(stack: number, level: number): number {
  return stack + (1 << (8 * level));
}

/** The tiles above it fall. */
export function withoutTile(stack: number, level: number): number {
  const beneath = (1 << (8 * level)) - 1;
  return (stack & beneath) | ((stack >> 8) & ~beneath);
}
