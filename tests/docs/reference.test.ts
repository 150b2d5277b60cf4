// It reads the built declarations, so build the library first.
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

test('it has every name that the entries export', () => {
  const lists = filesIn('src', /^src\/(\w+\/)?index\.ts$/).flatMap((entry) =>
    read(entry).match(/(?<=^export (type )?)\{.*?\}/gms),
  );
  const names = lists.flatMap((list) => list.replaceAll('type ', '').match(/\w+/g));
  expect(pages['docs/reference.md'].match(/(?<=^\| \[`)\w+/gm).sort()).toEqual(names.sort());
});
