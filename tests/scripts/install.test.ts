// Runs the install script in made-up projects, with an npm that only says that it was called.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const root = mkdtempSync(join(tmpdir(), 'bulwark-'));
afterAll(() => rmSync(root, { recursive: true }));
writeFileSync(join(root, 'npm'), '#!/bin/sh\necho npm "$@"\n', { mode: 0o755 });
writeFileSync(join(root, 'npm.cmd'), '@echo npm %*\r\n');

const native = (os) => ({ version: '1.0.0', optional: true, os: [os], cpu: [process.arch] });
const packages = {
  '': {},
  'node_modules/@made/tool': { version: '1.0.0', optionalDependencies: { glibc: '1', musl: '1', elsewhere: '1' } },
  'node_modules/@made/tool/node_modules/musl': native(process.platform),
  'node_modules/glibc': native(process.platform),
  'node_modules/elsewhere': native('plan9'),
};

function install(nodeVersion, installed) {
  const cwd = mkdtempSync(join(root, 'project-'));
  writeFileSync(join(cwd, 'package-lock.json'), JSON.stringify({ packages }));
  for (const [name, version] of Object.entries(installed)) {
    mkdirSync(join(cwd, 'node_modules', name), { recursive: true });
    writeFileSync(join(cwd, 'node_modules', name, 'package.json'), JSON.stringify({ version }));
  }
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${nodeVersion}'})`;
  return spawnSync(process.execPath, ['--import', pretend, resolve('scripts/install.mjs')], {
    cwd,
    env: { ...process.env, PATH: root },
    encoding: 'utf8',
  });
}

test.each(['18.20.8', '20.18.3', '21.7.3', '22.0.0', '22.11.0'])('Node %s is refused before npm runs', (version) =>
  expect(install(version, {})).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(version) }),
);

test.each(['20.19.0', '22.12.0', '23.0.0'])('Node %s installs', (version) =>
  expect(install(version, {})).toMatchObject({ status: 0, stdout: expect.stringContaining('npm ci') }),
);

test.each([
  ['without its native part', true, { '@made/tool': '1.0.0', elsewhere: '1.0.0' }],
  ['with an old native part', true, { '@made/tool': '1.0.0', glibc: '0.9.0' }],
  ['of another version', true, { '@made/tool': '0.9.0', glibc: '1.0.0' }],
  ['with one native part', false, { '@made/tool': '1.0.0', glibc: '1.0.0' }],
  ['with the other', false, { '@made/tool': '1.0.0', '@made/tool/node_modules/musl': '1.0.0' }],
])('a tool %s is installed again: %s', (_, again, installed) => {
  const { status, stdout } = install('22.12.0', installed);
  expect([status, stdout.includes('npm ci')]).toEqual([0, again]);
});

test('the package asks for the Node that the locked Vite does', () => {
  const [manifest, lock] = ['package.json', 'package-lock.json'].map((path) => JSON.parse(readFileSync(path, 'utf8')));
  expect(manifest.engines).toEqual(lock.packages['node_modules/vite'].engines);
});
