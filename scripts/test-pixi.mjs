// Tests the engine against the lowest and the newest Pixi that the peer range allows, in a copy of the repository.
// Usage: npm run test:pixi -- [VERSION...]. Versions that are given are tested in place of those two.
import { execSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const RELEASE = /^\d+\.\d+\.\d+$/;
/** The browser tests that drive Pixi and look at what it draws. */
const SPECS = 'batch containers embedding graphics-loss ground-layers overlay rendering terrain';
const CHECKS = [
  'npm run -s types',
  'npm run -s build:lib',
  'npm run -s build:site',
  'npx vitest run tests/render',
  `node scripts/browser-tests.mjs --project=site ${SPECS.replace(/\S+/g, '$&.spec')}`,
];

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const outputOf = (command) => execSync(command, { encoding: 'utf8' });

function endsOfRange(range) {
  const versions = [JSON.parse(outputOf(`npm view "pixi.js@${range}" version --json`))].flat();
  versions.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  console.log(`The range ${range} allows ${versions[0]} at the lowest and ${versions.at(-1)} at the newest.`);
  return [...new Set([versions[0], versions.at(-1)])];
}

function passes(version, copy) {
  const succeeds = (command) => {
    console.log(`\nPixi ${version}: ${command}`);
    return spawnSync(command, { cwd: copy, shell: true, stdio: 'inherit' }).status === 0;
  };
  const flags = '--save-dev --save-exact --include=dev --ignore-scripts --no-audit --no-fund';
  return (
    succeeds(`npm install ${flags} pixi.js@${version}`) &&
    readJson(join(copy, 'node_modules/pixi.js/package.json')).version === version &&
    CHECKS.every(succeeds)
  );
}

const given = process.argv.slice(2);
const wrong = given.find((version) => !RELEASE.test(version));
if (wrong !== undefined) {
  console.error(`"${wrong}" is not a version of Pixi, such as 8.23.0.`);
  process.exit(2);
}
const versions = given.length > 0 ? given : endsOfRange(readJson('package.json').peerDependencies['pixi.js']);
const copy = mkdtempSync(join(tmpdir(), 'bulwark-pixi-'));
try {
  const files = outputOf('git ls-files -z --cached --others --exclude-standard').split('\0');
  for (const file of files.filter(existsSync)) cpSync(file, join(copy, file));
  const failed = versions.filter((version) => !passes(version, copy));
  for (const version of versions) console.log(`Pixi ${version} ${failed.includes(version) ? 'FAILS' : 'passes'}.`);
  process.exitCode = failed.length > 0 ? 1 : 0;
} finally {
  rmSync(copy, { recursive: true, maxRetries: 5 });
}
