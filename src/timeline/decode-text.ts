// Present in every browser and in Node, but not in the language's own types, which the headless code compiles with.
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };

/** The text of a JSON file however an editor saved it: UTF-8 or UTF-16 either way round, with or without a mark. */
export function decodeText(source: string | Uint8Array): string {
  if (typeof source === 'string') return source.trim();
  const [first, second] = source;
  // JSON starts with an ASCII character, so in UTF-16 without a mark one of the first two bytes is zero.
  const little = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const big = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  return new TextDecoder(little ? 'utf-16le' : big ? 'utf-16be' : 'utf-8').decode(source).trim();
}
