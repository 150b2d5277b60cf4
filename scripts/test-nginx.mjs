// Plays matches through nginx with deploy/nginx.conf, while relays die and come. It needs nginx and openssl on PATH.
// Usage: npm run test:nginx -- [matches]
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const CERTIFICATE = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=relay
  -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem`;

if (spawnSync('nginx', ['-v'], { stdio: 'inherit' }).error) {
  console.error('There is no nginx on PATH. On Debian, install nginx-light, which puts it in /usr/sbin.');
  process.exit(2);
}
const folder = mkdtempSync(join(tmpdir(), 'bulwark-nginx-'));
try {
  execFileSync('openssl', CERTIFICATE.split(/\s+/), { cwd: folder, stdio: 'pipe' });
  // Node reads whom it trusts only as it starts.
  const { status } = spawnSync(
    process.execPath,
    ['scripts/online/through-nginx.mjs', folder, ...process.argv.slice(2)],
    {
      env: { ...process.env, NODE_EXTRA_CA_CERTS: join(folder, 'fullchain.pem') },
      stdio: 'inherit',
    },
  );
  process.exitCode = status ?? 1;
} finally {
  rmSync(folder, { recursive: true });
}
