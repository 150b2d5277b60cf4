// What rules might import from a file of their own.
export const { cos } = Math;
export const FRICTION_PER_TICK = 0.5 ** (1 / 60);
export const THIRD = 1 / 3;
export const falloff = (distance) => 1 / (1 + distance) ** 1.3;
export const squared = (x) => x ** 2;
