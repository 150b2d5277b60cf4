import { networkInterfaces } from 'node:os';

/** What others must type to reach a server that listens on every address of this machine. Any other has none. */
export function onNetwork(address: string, interfaces = networkInterfaces): string[] {
  const { hostname } = new URL(address);
  if (hostname !== '0.0.0.0' && hostname !== '[::]') return [];
  return Object.values(interfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((found) => address.replace(hostname, found.address));
}
