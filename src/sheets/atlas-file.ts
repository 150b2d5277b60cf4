// It is loaded beside the file that it reads, so a game whose JSON is bundled does without it.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { type AtlasPage, readAtlas } from './atlas-json.ts';
import { parseJson } from './parse-json.ts';

/** Reads the JSON or the XML of a sheet, and tells which it is by what it holds. */
export async function readAtlasFile(bytes: Uint8Array, file: string): Promise<AtlasPage[]> {
  const text = legacyHookDecode(bytes);
  if (/^\s*<(!doctype\s+)?html/i.test(text))
    throw new TypeError(`${file} is not JSON or XML. A server may send its front page for a missing file.`);
  if (/^.PNG/.test(text)) throw new TypeError(`${file} is not JSON or XML, but a PNG. Pass it as "image".`);
  const json = /^\s*</.test(text) ? (await import('./atlas-xml.ts')).xmlToJson(bytes, file) : parseJson(text, file);
  const pages = readAtlas(json, file);
  const garbled = pages
    .flatMap(({ frames, meta }) => [
      ...frames.map(({ filename }) => filename),
      ...meta.frameTags.map(({ name }) => name),
    ])
    .find((name) => name?.includes('\ufffd'));
  if (garbled) throw new TypeError(`${file} has a name that is not UTF-8: "${garbled}". Save it as UTF-8.`);
  return pages;
}
