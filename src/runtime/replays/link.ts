// A replay in an address: `replay=<length>.<data>`, where the data is the file, deflated, in base 64.
// The length tells a link that was cut short from one that was changed.

import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { REPLAY_LIMITS, ReplayError, requireBytesInLimit } from '../../timeline/files/replay/format.ts';
import { cleanLink } from './clean-link.ts';

/** Browsers take far more, but mail and chat programs cut long links short. */
const MAX_LINK_CHARS = 16_000;
/** Deflate expands at most 1,032 times, so what a link of this length holds is within the limit on a file. */
const MAX_READ_CHARS = Math.floor(REPLAY_LIMITS.bytes / 1032);
const FIELD = 'replay=';

export async function packReplay(replay: string): Promise<string> {
  const deflated = new Blob([replay]).stream().pipeThrough(new CompressionStream('deflate'));
  const data = toBase64url(new Uint8Array(await new Response(deflated).arrayBuffer()));
  if (data.length > MAX_LINK_CHARS) {
    throw new ReplayError('too-large', 'This game is too long for a link. Save it as a file instead.');
  }
  return `${FIELD}${data.length}.${data}`;
}

/** The file's bytes, from a whole link or any part of one that has `replay=`. */
export async function unpackReplay(link: string): Promise<Uint8Array> {
  if (link.length > MAX_READ_CHARS) {
    throw new ReplayError('too-large', `The link is too long: the limit is ${MAX_READ_CHARS} characters.`);
  }
  const clean = cleanLink(link);
  if (!clean.includes(FIELD)) throw new ReplayError('foreign', 'This is not a link to a replay.');
  const [, length, data] = /replay=(\d*)\.?([\w-]*)/.exec(clean) ?? [];
  const damaged = new ReplayError('damaged', 'The link was edited or damaged: its replay cannot be unpacked.');
  if (data.length < Number(length) || data === '') {
    const cutShort = /replay=[\w.-]*($|[&)"'])/.test(clean);
    throw cutShort ? new ReplayError('cut-off', 'The link is cut off: its end is missing.') : damaged;
  }
  let bytes: Uint8Array;
  try {
    const packed = new Blob([fromBase64url(data.slice(0, Number(length)))]);
    bytes = new Uint8Array(
      await new Response(packed.stream().pipeThrough(new DecompressionStream('deflate'))).arrayBuffer(),
    );
  } catch {
    throw damaged;
  }
  requireBytesInLimit(bytes.length);
  return bytes;
}
