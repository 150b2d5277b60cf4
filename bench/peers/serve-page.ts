import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { type Site, serve } from '../../src/cli/serve.ts';

/** This module runs from lib/bench/peers. */
export const REPOSITORY = new URL('../../../', import.meta.url);

/** Builds the page for production into a temporary folder, so that the peers stay out of dist, and serves it. */
export async function servePage(): Promise<Site> {
  const root = fileURLToPath(new URL('bench/peers/page', REPOSITORY));
  const outDir = mkdtempSync(join(tmpdir(), 'bulwark-peers-'));
  process.once('exit', () => rmSync(outDir, { recursive: true, force: true }));
  await build({ root, logLevel: 'error', build: { outDir, reportCompressedSize: false } });
  return serve(outDir);
}
