// Images from text, and a server for a test's own files.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { decodePng } from 'bulwark-engine/sheets';
import { onTestFinished } from 'vitest';
import { writePng } from './png.ts';

export const pngOf = (rows) =>
  writePng({ width: rows[0].length, height: rows.length }, (x, y) => [
    9,
    9,
    9,
    { '#': 255, '+': 100, '.': 0 }[rows[y][x]],
  ]);
export const imageOf = (...rows) => decodePng(pngOf(rows));

export async function serveFiles(files) {
  const server = createServer(async ({ url }, response) => {
    const body = Buffer.from(files[url] ?? '');
    response.writeHead(files[url] ? 200 : 404, { 'content-length': body.length }).write(body.subarray(0, 20));
    await new Promise((resolve) => setTimeout(resolve, 30));
    response.end(body.subarray(20));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return (path) => `http://127.0.0.1:${server.address().port}${path}`;
}
