import { SharedChunks } from '../../bitmap/shared-chunks.ts';

/** Chunks that a world's hash covers by 64 bits each. Those are kept with the chunk's copy, so none is hashed twice. */
export abstract class HashedChunks extends SharedChunks {
  /** By a copy's number. Clear an entry when its copy is filled. */
  protected readonly copyHashes: (readonly number[] | undefined)[] = [];

  protected hashOf(copy: number): readonly number[] {
    this.copyHashes[copy] ??= hashWords(this.wordsOf(copy));
    return this.copyHashes[copy];
  }
}

function hashWords(words: Int32Array): number[] {
  let a = 1;
  let b = 2;
  for (let at = 0; at < words.length; at++) {
    a = Math.imul(a ^ words[at], 0x9e3779b1);
    a = (((a << 15) | (a >>> 17)) + 1) | 0;
    b = Math.imul(b + words[at], 0x2c1b3c6d);
    b ^= b >>> 14;
  }
  return [a, b];
}
