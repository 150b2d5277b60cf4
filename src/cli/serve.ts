import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { type AttachSettings, attachRelay } from '../relay/attach.ts';
import { listen, type RelaySettings, startRelay } from '../relay/start.ts';
import { ISOLATION_HEADERS } from './headers.ts';

/** The ports above 1023 that browsers refuse to connect to, by the Fetch standard. */
const BLOCKED_PORTS = [
  1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, 6665, 6666, 6667, 6668, 6669, 6679, 6697, 10080,
];
const [FIRST_PORT, LAST_PORT] = [1024, 65535];

export interface Site {
  readonly address: string;
  readonly server: Server;
  /** Ends the relay's connections too, which closing the server does not. */
  close(): Promise<void>;
}

/** Serves a folder, and a relay at `/relay`. Port 0 picks a free one. */
export async function serve(
  folder: string,
  settings: AttachSettings & { port?: number; host?: string } = {},
): Promise<Site> {
  const { port = 0, host = '127.0.0.1' } = settings;
  if (!existsSync(join(folder, 'index.html'))) throw new Error('The site is not built. Run "npm run build".');
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(ISOLATION_HEADERS)) response.setHeader(name, value);
    if (relay.answer(request, response)) return;
    if (!settleRange(request)) {
      response.writeHead(416).end();
      return;
    }
    files(request, response, () => {
      response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' });
      response.end(
        '<!doctype html><html lang="en"><title>Not found</title><p>No such page. <a href="/">Go to the games</a>.',
      );
    });
  });
  const relay = attachRelay(server, settings);
  const { origin, close } = await listen(server, relay, port, host).catch((error) => refuseListen(error, host, port));
  return { address: `http://${origin}/`, server, close };
}

export async function serveRelay(settings: RelaySettings & { host: string }): Promise<Omit<Site, 'server'>> {
  const { url, close } = await startRelay(settings).catch((error) => refuseListen(error, settings.host, settings.port));
  return { address: url, close };
}

/**
 * Returns false for a range that is malformed or backwards. sirv throws on those, and misreads all but a plain
 * `first-last`, so any other range is removed: a server may always answer with the whole file.
 */
function settleRange({ headers }: IncomingMessage): boolean {
  if (headers.range === undefined) return true;
  const [, unit = 'bytes', list] = /^(?:(\w+)=)?(.*)$/s.exec(headers.range) as RegExpExecArray;
  const ranges = list.split(',').map((range) => /^(?=.*\d)(\d*)-(\d*)$/.exec(range.trim()));
  const isSound = ranges.every((range) => range && (range[2] === '' || Number(range[1]) <= Number(range[2])));
  if (!/^bytes=\d{1,15}-([1-9]\d{0,14})?$/.test(headers.range)) headers.range = undefined;
  return isSound || unit !== 'bytes';
}

export function nextUsablePort(port: number): number {
  const next = port < FIRST_PORT || port === LAST_PORT ? FIRST_PORT : port + 1;
  return BLOCKED_PORTS.includes(next) ? nextUsablePort(next) : next;
}

function refuseListen(error: NodeJS.ErrnoException, host: string, port: number): never {
  throw error.code ? new Error(explain(error, host, port)) : error;
}

function explain({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === 'EADDRINUSE')
    return `Port ${port} is already in use. Try --port ${nextUsablePort(port)}, or --port 0 for any.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}. Choose one above 1023 with --port.`;
  return `Cannot listen on ${host}: ${message}. Check --host.`;
}
