import type { IncomingMessage } from 'node:http';

/** What the limits count a client under. One home has all the IPv6 addresses that share their first 64 bits. */
export function addressOf({ headers, socket }: IncomingMessage, trustProxy: boolean): string {
  // Only the last entry is the proxy's own word. The client may have written the others.
  const forwarded = trustProxy
    ? String(headers['x-forwarded-for'] ?? '')
        .split(',')
        .at(-1)
        ?.trim()
    : '';
  const address = (forwarded || socket.remoteAddress || '').replace(/^::ffff:(?=.*\.)/i, '');
  if (!address.includes(':')) return address;
  const [before, after = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array(Math.max(0, 8 - before.length - after.length)).fill('0');
  return [...before, ...zeros, ...after].slice(0, 4).join(':');
}
