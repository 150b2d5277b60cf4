// Holds the built package to what the first release declared.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';

const FOLDER = 'tests/fixtures/release-1';
const TSC_FLAGS = '--ignoreConfig --noEmit --strict --allowImportingTsExtensions --module nodenext';
/** What the samples no longer compile with: the words of each upgrade step, and what the compiler says without it. */
const BREAKS = [
  ['`spawnShield` is gone', /'spawnShield'/],
  ['`entitiesWith(C)` and `nextWith(C, after)` are gone', /'(entitiesWith|nextWith)'/],
  ['`world.registry` declares only', /'alive' does not exist on type 'Registry'/],
  [
    'both are optional in the type `Rules`',
    /program\.ts\(55,85\).*possibly 'undefined'|'rules\.inputLimit' is possibly/,
  ],
  ['`log.push` and `log.pushText` are gone', /'push(Text)?' does not exist on type 'InputLog'/],
];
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

test('the first release’s names, members and program still compile, but for what the changelog has a step for', () => {
  // Inside the package, so that its name resolves to its built declarations.
  mkdirSync('test-results', { recursive: true });
  const scratch = mkdtempSync('test-results/declarations-');
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  const mentions = entries.map(([entry, declared], i) => {
    writeFileSync(`${scratch}/${i}.ts`, mentionAll(declared, entry));
    return `${scratch}/${i}.ts`;
  });
  // One of Pixi's own declarations fails the check of libraries.
  const errors = compile('--skipLibCheck', ...mentions, `${FOLDER}/program.ts`)
    .stdout.trim()
    .split('\n');
  expect(errors.filter((error) => !BREAKS.some(([, pattern]) => pattern.test(error)))).toEqual([]);
  for (const [step, pattern] of BREAKS) {
    expect(errors.join('\n')).toMatch(pattern);
    expect(readFileSync('CHANGELOG.md', 'utf8')).toContain(step);
  }
});
