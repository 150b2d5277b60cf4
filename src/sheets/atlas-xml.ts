// Reads a `TextureAtlas` in XML: Starling's, of `SubTexture`s, and TexturePacker's generic one, of `sprite`s. It is
// loaded only when a sheet turns out to be XML.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import type { PackedFrame } from './atlas-json.ts';

const DECLARATION = /<\?xml\s[^>]*\?>/;

/** Returns what the same sheet's JSON would be. */
export function xmlToJson(bytes: Uint8Array, name: string): object {
  const fail = (reason: string, cause?: unknown): never => {
    throw new TypeError(`${name} is not the XML of a sheet: ${reason}.`, { cause });
  };
  let root: XmlElement | null = null;
  try {
    // Real UTF-16 starts with a byte-order mark. Animate's files go on declaring it after an editor has saved them.
    const declared = DECLARATION.exec(legacyHookDecode(bytes))?.[0].match(
      /encoding\s*=\s*["'](?!utf-16)([\w-]+)/i,
    )?.[1];
    // free-tex-packer writes the declaration after a comment, where XML allows none.
    root = parseXml(legacyHookDecode(bytes, declared).replace(DECLARATION, '')).root;
  } catch (cause) {
    fail((cause as Error).message.split('\n')[0], cause);
  }
  const localName = (element: XmlElement | null): string | undefined => element?.name.split(':').at(-1);
  if (!root || localName(root) !== 'TextureAtlas') return fail(`its root is <${root?.name}>, and not <TextureAtlas>`);

  /** Animate gives a pivot only for the first frame of each animation, whose frames differ in their last digits. */
  const pivots = new Map<string | undefined, { x: number; y: number }>();
  const frames = root.children.flatMap((element): PackedFrame[] => {
    if (!(element instanceof XmlElement && /^(SubTexture|sprite)$/.test(localName(element) ?? ''))) return [];
    const { attributes } = element;
    const filename = attributes.name ?? attributes.n;
    const read = (key: string, otherwise?: number): number => {
      const text = attributes[key];
      const value = text === undefined ? otherwise : text.trim() ? Number(text) : undefined;
      if (value !== undefined && Number.isFinite(value)) return value;
      return fail(
        `frame "${filename}" needs a number as its ${key}, and has ${text === undefined ? 'none' : `"${text}"`}`,
      );
    };
    const turned = attributes.rotated ?? attributes.r ?? 'false';
    const rotated = /^\s*(true|1|y)\s*$/i.test(turned);
    if (!rotated && !/^\s*(false|0|n)\s*$/i.test(turned)) fail(`frame "${filename}" has "${turned}" as rotated`);
    const place = { x: read('x'), y: read('y') };
    if (localName(element) === 'sprite') {
      const [w, h] = [read('w'), read('h')];
      const trim = {
        spriteSourceSize: { x: read('oX', 0), y: read('oY', 0) },
        sourceSize: { w: read('oW', w), h: read('oH', h) },
      };
      const pivot = 'pX' in attributes ? { x: read('pX'), y: read('pY') } : undefined;
      return [{ filename, frame: { ...place, w, h }, rotated, ...trim, pivot }];
    }
    // Here the size is as the image holds it, and the offset is from the pixels to the full frame.
    const [w, h] = rotated ? [read('height'), read('width')] : [read('width'), read('height')];
    const spriteSourceSize = { x: 0 - read('frameX', 0), y: 0 - read('frameY', 0) };
    const sourceSize = { w: read('frameWidth', 0) || w, h: read('frameHeight', 0) || h };
    const animation = filename?.replace(/\d{4}$/, '');
    if ('pivotX' in attributes || 'pivotY' in attributes)
      pivots.set(animation, { x: read('pivotX', 0), y: read('pivotY', 0) });
    const point = pivots.get(animation);
    const pivot = point && { x: point.x / (sourceSize.w || 1), y: point.y / (sourceSize.h || 1) };
    return [{ filename, frame: { ...place, w, h }, rotated, spriteSourceSize, sourceSize, pivot }];
  });
  if (frames.length === 0) fail('it has no <SubTexture> or <sprite>');
  return { frames, meta: { image: root.attributes.imagePath, scale: root.attributes.scale } };
}
