import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';

/** Packs the engine in `root`, a built clone or an installed package, as npm would publish it. `root` is only read. */
export function packEngine(root: string): { name: string; bytes: Buffer } {
  // From a copy without scripts: some versions of npm would build again, even when told to ignore them.
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const copy = mkdtempSync(join(tmpdir(), 'bulwark-pack-'));
  try {
    const parts = ['README.md', 'LICENSE', ...manifest.files.map((pattern: string) => pattern.replace(/\/?\*.*/, ''))];
    for (const part of parts.filter((each) => existsSync(join(root, each)))) {
      const filter = (path: string): boolean => basename(path) !== 'node_modules';
      cpSync(join(root, part), join(copy, part), { recursive: true, filter });
    }
    writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest, null, 2));
    runNpmPack(copy);
    const name = readdirSync(copy).find((file) => file.endsWith('.tgz')) as string;
    return { name, bytes: readFileSync(join(copy, name)) };
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

function runNpmPack(folder: string): void {
  try {
    // Under npx, the user's own flags arrive as settings in the environment.
    execSync('npm pack --pack-destination . --dry-run=false --loglevel error', { cwd: folder, stdio: 'pipe' });
  } catch (error) {
    const said = String((error as { stderr?: Buffer }).stderr ?? '').trim();
    throw new Error(`"npm pack" could not pack the engine for the project, so nothing was written.\n${said}`);
  }
}
