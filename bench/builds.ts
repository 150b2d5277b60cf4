// The builds that can be measured: this folder's, and that of any commit.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { serve } from '../src/cli/serve.ts';
import type { Build } from './run.ts';

export const git = (...args: string[]): string => execFileSync('git', args, { encoding: 'utf8', stdio: 'pipe' }).trim();

const runTool = (cwd: string, path: string, ...args: string[]): unknown =>
  execFileSync(process.execPath, [`node_modules/${path}`, ...args], { cwd, stdio: 'pipe' });

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'bulwark-bench-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Builds a commit with today's tools and today's benchmarks, so that only the engine and the games differ. */
export function buildCommit(commit: string): string {
  const root = temporaryFolder();
  git('archive', '--output', join(root, 'source.tar'), commit);
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: root });
  symlinkSync(join(process.cwd(), 'node_modules'), join(root, 'node_modules'), 'junction');
  rmSync(join(root, 'bench'), { recursive: true, force: true });
  cpSync('bench', join(root, 'bench'), { recursive: true });
  // Unchecked, so that a part which needs a newer engine fails alone.
  runTool(root, 'typescript/bin/tsc', '-p', 'tsconfig.lib.json', '--noCheck', '--declaration', 'false');
  runTool(root, 'vite/bin/vite.js', 'build');
  return root;
}

/** Each site is served from when it is first asked for. */
export function serveBuild(root: string, browser: () => Promise<Browser>): Build {
  const served: Record<string, Awaited<ReturnType<typeof serve>>> = {};
  return async (site, options) => {
    served[site] ??= await serve(site === 'site' ? join(root, 'dist') : buildPeers(root));
    served[site].server.unref();
    // The service worker would fill its cache while the page is measured.
    const page = await (await browser()).newPage({ locale: 'en-US', serviceWorkers: 'block', ...options });
    return { page, address: served[site].address };
  };
}

/** For production, but into a temporary folder, so that the peers stay out of dist. */
function buildPeers(root: string): string {
  const folder = temporaryFolder();
  runTool(root, 'vite/bin/vite.js', 'build', 'bench/peers/page', '--outDir', folder);
  return folder;
}
