// A replay in an address: `replay=<length>.<data>`, where the data is the file, deflated, in base 64.
// The length tells a link that was cut short from one that was changed.

import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { strToU8, zlibSync } from 'fflate';
import { REPLAY_LIMITS, ReplayError } from '../../timeline/files/replay/format.ts';
import { cleanLink } from './clean-link.ts';

/** Browsers take far more, but mail and chat programs cut long links short. */
const MAX_LINK_CHARS = 16_000;
const MOST_EXPANSION = 1032;
/** Deflate expands no more than that, so what a link of this length holds is within the limit on a file. */
const MAX_READ_CHARS = Math.floor(REPLAY_LIMITS.bytes / MOST_EXPANSION);
const FIELD = 'replay=';

export function packReplay(replay: string): string {
  // One that could not fit even at deflate's best is not worth the time.
  const data = replay.length > MOST_EXPANSION * MAX_LINK_CHARS ? replay : toBase64url(zlibSync(strToU8(replay)));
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
  try {
    const packed = new Blob([fromBase64url(data.slice(0, Number(length)))]);
    return new Uint8Array(
      await new Response(packed.stream().pipeThrough(new DecompressionStream('deflate'))).arrayBuffer(),
    );
  } catch {
    throw damaged;
  }
}
