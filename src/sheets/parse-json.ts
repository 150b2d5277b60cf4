/**
 * Parses the text of a sheet. An object lists whole-number keys first and keeps one of each key, so where that would
 * lose the order of Aseprite's timeline, its hash of frames becomes an array.
 */
export function parseJson(text: string, name: string): unknown {
  let value: { frames?: object; meta?: { frameTags?: unknown[] } } | null;
  try {
    value = JSON.parse(text);
  } catch (cause) {
    throw new TypeError(`${name} is not JSON: ${(cause as Error).message.replace(/\s+/g, ' ')}.`, { cause });
  }
  const hash = value?.frames;
  if (!hash || Array.isArray(hash)) return value;
  if (!(value?.meta?.frameTags?.length || Object.values(hash).some((frame) => frame?.duration))) return value;
  // Each key of an object gets its place in the text before it, which makes it unique and no number.
  const withPlaces = text.replace(/"([^"\\]*(?:\\.[^"\\]*)*)"(\s*:\s*\{)?/g, (all, key, opens, at) =>
    opens ? `"${at}:${key}":{` : all,
  );
  const entriesOf = (object: object): [string, object][] =>
    Object.entries(object).map(([key, entry]) => [key.replace(/^\d+:/, ''), entry]);
  const frames = entriesOf(Object.fromEntries(entriesOf(JSON.parse(withPlaces))).frames);
  const numbers = frames.filter(([filename]) => /^\d+$/.test(filename)).length;
  if (frames.length === Object.keys(hash).length && (numbers === 0 || numbers === frames.length)) return value;
  return {
    ...value,
    frames: frames.map(([filename, frame]) => ({ ...Object.fromEntries(entriesOf(frame ?? {})), filename })),
  };
}
