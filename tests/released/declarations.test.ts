// Holds the built package to what the first release declared.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';

const FOLDER = 'tests/fixtures/release-1';
const TSC_FLAGS = '--ignoreConfig --noEmit --strict --allowImportingTsExtensions --module nodenext';
const entries = Object.entries(JSON.parse(readFileSync(`${FOLDER}/declarations.json`, 'utf8')));
const words = (text) => text.match(/\w+/g) ?? [];

const compile = (...args) =>
  spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', ...TSC_FLAGS.split(' '), ...args], {
    encoding: 'utf8',
  });

/** A module that compiles only if the entry still has each value, each type and each public member. */
function mentionAll({ values, types }, entry) {
  const members = Object.entries(types).flatMap(([type, names]) =>
    words(names).map((name) => `export type ${type}_${name} = ${type}['${name}'];`),
  );
  const names = new Set([...words(values), ...Object.keys(types)]);
  return [`import { ${[...names]} } from '${entry}';`, `export default [${words(values)}];`, ...members].join('\n');
}

test('every released name and member is still declared, and programs written against them compile', () => {
  // Inside the package, so that its name resolves to its built declarations.
  mkdirSync('test-results', { recursive: true });
  const scratch = mkdtempSync('test-results/declarations-');
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  const mentions = entries.map(([entry, declared], i) => {
    writeFileSync(`${scratch}/${i}.ts`, mentionAll(declared, entry));
    return `${scratch}/${i}.ts`;
  });
  // One of Pixi's own declarations fails the check of libraries.
  expect(compile('--skipLibCheck', ...mentions, `${FOLDER}/program.ts`)).toMatchObject({ stdout: '', status: 0 });
});

test('the headless declarations are sound without their internal members', () => {
  expect(compile(`${FOLDER}/artillery/rules.ts`, 'lib/src/games/index.d.ts')).toMatchObject({ stdout: '', status: 0 });
});
