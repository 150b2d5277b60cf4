// Gives a run of the browser tests the built site, and a folder for what its workers share.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '../../lib/src/cli/serve.js';

export default async function setUp() {
  const { address, server } = await serve('dist');
  // Vite knows files by their real paths, and the temporary folder is a link on macOS and often a short name on Windows.
  const scratch = mkdtempSync(join(realpathSync.native(tmpdir()), 'bulwark-'));
  Object.assign(process.env, { BULWARK_SITE: address, BULWARK_SCRATCH: scratch });
  return () => {
    server.close();
    rmSync(scratch, { recursive: true, maxRetries: 5 });
  };
}
