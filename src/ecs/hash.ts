import type { World } from './world.ts';

/**
 * 64 bits that follow the tick and every part of the state. It catches accidents and is no defence against forgery.
 * Words that are zero and the order of the parts do not count, so a new, unused component or a larger capacity
 * leaves the hashes of recorded games as they were.
 */
export function hashWorld(world: World): string {
  let high = avalanche(world.tick + 1);
  let low = avalanche(~world.tick);
  for (const { name, words, beforeRead } of world.registry.parts) {
    beforeRead?.();
    let a = hashText(name);
    let b = ~a;
    let used = false;
    for (let i = 0; i < words.length; i++) {
      const word = words[i];
      if (word === 0) continue;
      used = true;
      a = Math.imul(a ^ word, 0x85ebca6b);
      a = (((a << 13) | (a >>> 19)) + i) | 0;
      b = Math.imul((b + word) ^ i, 0x27d4eb2f);
      b ^= b >>> 15;
    }
    if (!used) continue;
    high = (high + avalanche(a)) | 0;
    low = (low + avalanche(b)) | 0;
  }
  return hex(high) + hex(low);
}

/** 32 bits of FNV-1a. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash;
}

function avalanche(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

function hex(bits: number): string {
  return (bits >>> 0).toString(16).padStart(8, '0');
}
