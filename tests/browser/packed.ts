// The package as `npm pack` makes it, packed once for each run by whichever worker asks first.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The path of the packed file, which lasts until the run ends. Others use it too, so leave it as it is. */
export function packedFile() {
  const packed = join(process.env.BULWARK_SCRATCH, 'bulwark-engine.tgz');
  if (existsSync(packed)) return packed;
  // From a copy without scripts: some versions of npm would build again, under the other tests' feet.
  const copy = mkdtempSync(join(process.env.BULWARK_SCRATCH, 'package-'));
  const { scripts, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));
  const roots = manifest.files
    .filter((entry) => !entry.startsWith('!'))
    .map((entry) => entry.replace(/\/[^/]*\*.*/, ''));
  for (const path of [...roots, 'README.md', 'LICENSE'])
    cpSync(path, join(copy, path), { recursive: true, filter: (each) => !each.includes('node_modules') });
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
  const name = execSync('npm pack --silent', { cwd: copy, encoding: 'utf8' }).trim();
  if (!existsSync(packed)) renameSync(join(copy, name), packed);
  return packed;
}
