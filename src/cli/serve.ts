import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { ISOLATION_HEADERS } from './headers.ts';

export interface Site {
  readonly address: string;
  readonly server: Server;
}

/** Serves a folder. Port 0 picks a free one. */
export async function serve(folder: string, { port = 0, host = '127.0.0.1' } = {}): Promise<Site> {
  if (!existsSync(join(folder, 'index.html'))) throw new Error('The site is not built. Run "npm run build".');
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(ISOLATION_HEADERS)) response.setHeader(name, value);
    files(request, response, () => {
      response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' });
      response.end(
        '<!doctype html><html lang="en"><title>Not found</title><p>No such page. <a href="/">Go to the games</a>.',
      );
    });
  });
  await new Promise<void>((resolve, reject) => {
    server.once('error', (error: NodeJS.ErrnoException) => reject(new Error(explain(error, host, port))));
    server.listen(port, host, resolve);
  });
  const shownHost = host.includes(':') ? `[${host}]` : host;
  return { address: `http://${shownHost}:${(server.address() as AddressInfo).port}/`, server };
}

function explain({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === 'EADDRINUSE') return `Port ${port} is already in use. Choose another with --port, or --port 0 for any.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}. Choose one above 1023 with --port.`;
  return `Cannot listen on ${host}: ${message}. Check --host.`;
}
