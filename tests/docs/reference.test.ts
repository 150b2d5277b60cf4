// It reads the built declarations, so build the library first.
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { writeReference } from '../../scripts/reference/write.mjs';
import { filesIn, read } from './pages.ts';

const { pages, faults } = writeReference();

test('every export and each of its members has a comment, and every export an example', () => {
  expect(faults).toEqual([]);
});

test('the reference is what the comments say: if not, run "npm run docs"', () => {
  const paths = ['docs/reference.md', ...filesIn('docs/reference', /\.md$/)];
  expect(Object.fromEntries(paths.map((path) => [path, read(path)]))).toEqual(pages);
});

test('it has every value that the entries export', async () => {
  for (const entry of ['', '/games', '/sheets', '/render', '/runtime', '/devtools']) {
    const names = Object.keys(await import(resolve(`src${entry}/index.ts`)));
    expect(names.filter((name) => !pages['docs/reference.md'].includes(`| [\`${name}\`](`))).toEqual([]);
  }
});
