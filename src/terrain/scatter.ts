/** 32 bits that look random and depend on the arguments alone. */
export function scatter(x: number, y: number, seed = 0): number {
  let bits = Math.imul(x, 0x2c1b3c6d) ^ Math.imul(y + 0x632be5ab, 0x297a2d39) ^ Math.imul(seed, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}
