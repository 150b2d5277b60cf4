// Installs the dependencies if any is missing or is not the locked version. It must run with nothing installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Bulwark needs Node 20.19 or later, and this is ${process.version}.`);
  process.exit(1);
}

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const isInstalled = ([path, { version, optional }]) =>
  path === '' ||
  optional ||
  (existsSync(`${path}/package.json`) && readJson(`${path}/package.json`).version === version);

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  console.log('Installing the dependencies…');
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit', shell: true });
  process.exit(status ?? 1);
}
