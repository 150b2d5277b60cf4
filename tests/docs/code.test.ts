// Compiles the TypeScript in the docs against the built package, and runs the guides that need no browser.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { format } from 'node:util';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { exportsOf } from '../../scripts/reference/declarations.mjs';
import { GIVEN } from '../../scripts/reference/pages.mjs';
import { blocksOf, filesIn, pages, read } from './pages.ts';

const TSC_FLAGS = `--ignoreConfig --noEmit --pretty false --strict --skipLibCheck --allowImportingTsExtensions
  --module nodenext --target es2023 --jsx react-jsx --types node,vite/client`.split(/\s+/);
const IMPORT = /^import (type )?(?:\{([^}]*)\}|(?:\* as )?\w+) from '(.*)';/gm;
const HEADLESS_GUIDES = [
  'entities',
  'projectiles',
  'terrain',
  'reactions',
  'painted-ground',
  'bodies',
  'rigid-bodies',
  'determinism',
  'saving',
  'online',
];
/** These walk through a project in the repository, whose own compiler sees the code. */
const WALK_THROUGHS = /\/(tutorial|one-key-press)\.md$/;

const isCode = ({ info }) => /^tsx?$/.test(info);
const isReference = (page) => page.startsWith('docs/reference/');
const compiled = pages.filter((page) => !WALK_THROUGHS.test(page) && page !== 'docs/reference.md');

// Inside the package, so that its name resolves to its built declarations.
mkdirSync('test-results', { recursive: true });
const scratch = mkdtempSync('test-results/docs-');
// The guides import the tutorial's files.
cpSync('examples/artillery/src', scratch, { recursive: true });
afterAll(() => rmSync(scratch, { recursive: true }));

const everyExport = Object.entries(JSON.parse(read('package.json')).exports)
  .filter(([, { types }]) => types?.startsWith('./lib/'))
  .map(([entry, { types }]) => {
    const names = exportsOf(types.slice(2)).map(({ name }) => name);
    return `import { ${names} } from 'bulwark-engine${entry.slice(1)}';`;
  });

/**
 * Writes a page's blocks as one module, each on the line that it has in the page. In a guide, a block sees those before
 * it and may use their names again. In the reference, it sees every export and the values that are given.
 */
function writeModule(page, blocks = blocksOf(page).filter(isCode)) {
  const imports = new Set();
  const hoist = (statement, type = '', names, from) => {
    if (isReference(page) && from.startsWith('bulwark-engine')) return '';
    if (!names) imports.add(statement);
    for (const name of names?.split(',').map((each) => each.trim()) ?? []) {
      if (name) imports.add(`import { ${type}${name} } from '${from}';`);
    }
    return statement.replace(/./g, '');
  };
  const [open, close] = isReference(page) ? ['{', '}'] : ['{', ''];
  let module = '';
  for (const { code, line } of blocks) {
    module += `${'\n'.repeat(line - 1 - module.split('\n').length)}${open}\n`;
    module += code.replace(IMPORT, hoist).replace(/^export (default )?/gm, '') + close;
  }
  const given = isReference(page) ? [...everyExport, GIVEN] : ['}'.repeat(blocks.length)];
  const path = `${scratch}/${page.replaceAll('/', '.')}.${blocks.some(({ info }) => info === 'tsx') ? 'tsx' : 'ts'}`;
  writeFileSync(path, [module, ...given, ...imports, 'export {};'].join('\n'));
  return path;
}

test('the code in the guides and in the reference compiles', () => {
  const mistake = writeModule('docs/reference/mistake.md', [{ code: "spawn(world, 'Position');\n", line: 2 }]);
  const files = [...compiled.map((page) => writeModule(page)), mistake];
  const { stdout } = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', ...TSC_FLAGS, ...files], {
    encoding: 'utf8',
  });
  const errors = stdout.split(/\r?\n/).filter((line) => /^\S/.test(line));
  expect(errors).toEqual([expect.stringContaining('mistake.md.ts(2,')]);
});

test.each(HEADLESS_GUIDES)('the code in %s.md runs, and prints what its comments say', async (guide) => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await import(resolve(writeModule(`docs/${guide}.md`)));
  const promised = read(`docs/${guide}.md`).match(/(?<=console\.log\(.*; \/\/ ).*|(?<=^```text\n).*/gm);
  expect(log.mock.calls.map((values) => format(...values))).toEqual(expect.arrayContaining(promised));
});

test('the code in a walk-through is quoted from the source', () => {
  const squeeze = (code) => code.replace(/\s+/g, ' ').trim();
  const source = squeeze(['src/games', 'examples'].flatMap((folder) => filesIn(folder, /\.ts$/).map(read)).join('\n'));
  const blocks = pages.filter((page) => WALK_THROUGHS.test(page)).flatMap((page) => blocksOf(page).filter(isCode));
  expect(blocks.length).toBeGreaterThan(5);
  expect(blocks.filter(({ code }) => !source.includes(squeeze(code)))).toEqual([]);
});
