// The package as `npm pack` makes it, packed once for each run by whichever worker asks first.
import { execSync } from 'node:child_process';
import { existsSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packEngine } from '../../lib/src/cli/pack-engine.js';

/** The path of the packed file, which lasts until the run ends. Others use it too, so leave it as it is. */
export function packedFile() {
  const packed = join(process.env.BULWARK_SCRATCH, 'bulwark-engine.tgz');
  if (existsSync(packed)) return packed;
  // Under another name first, so that no other worker finds half a file.
  const draft = `${packed}.${process.pid}`;
  writeFileSync(draft, packEngine('.').bytes);
  if (!existsSync(packed)) renameSync(draft, packed);
  return packed;
}

/** Runs a user's command. A dev server that an earlier test started in this process has set `NODE_ENV`, which a build would obey. */
export const runIn = (cwd, command) =>
  execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe', env: { ...process.env, NODE_ENV: undefined } });
