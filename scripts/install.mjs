// Installs the dependencies if any is missing or is not the locked version. It must run with nothing installed.
import './check-node.mjs';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { packages } = readJson('package-lock.json');

const isInstalled = (path) =>
  existsSync(`${path}/package.json`) && readJson(`${path}/package.json`).version === packages[path].version;

/** The place in the lock of the package that `name` means to the package at `path`. */
function findLocked(path, name) {
  const own = `${path}${path && '/'}node_modules/${name}`;
  return packages[own] || !path ? own : findLocked(path.replace(/\/?node_modules\/(@[^/]+\/)?[^/]+$/, ''), name);
}

/** A tool's native part is an optional package. Where several fit this machine, as for two C libraries, one will do. */
function hasNativePart(path) {
  const fitting = Object.keys(packages[path].optionalDependencies ?? {})
    .map((name) => findLocked(path, name))
    .filter((part) => packages[part]?.os?.includes(process.platform) && packages[part].cpu?.includes(process.arch));
  return fitting.length === 0 || fitting.some(isInstalled);
}

const needed = Object.keys(packages).filter((path) => path !== '' && !packages[path].optional);
if (!needed.every((path) => isInstalled(path) && hasNativePart(path))) {
  console.log('Installing the dependencies…');
  const command = 'npm ci --include=dev --include=optional --ignore-scripts --no-audit --no-fund';
  process.exit(spawnSync(command, { stdio: 'inherit', shell: true }).status ?? 1);
}
