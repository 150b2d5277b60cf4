import { hashText } from '../../ecs/state/hash.ts';

/** A checksum that does not depend on the order of keys, which an editor may change in an exported file. */
export function checksum(value: unknown): string {
  const sortKeys = (_: string, part: unknown): unknown =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part;
  return (hashText(JSON.stringify(value, sortKeys)) >>> 0).toString(36);
}
