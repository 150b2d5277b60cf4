import { requireBytesInLimit } from '../../timeline/files/replay/format.ts';
import { unpackReplay } from './link.ts';

/** A file, its bytes or its text; or a link. */
export type ReplaySource = Blob | Uint8Array | string;

export async function readReplaySource(source: ReplaySource): Promise<Uint8Array | string> {
  if (source instanceof Blob) {
    requireBytesInLimit(source.size);
    return new Uint8Array(await source.arrayBuffer());
  }
  return typeof source === 'string' && !source.trimStart().startsWith('{') ? unpackReplay(source) : source;
}
