import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(path, 'utf8');
const manifest = JSON.parse(read('package.json'));
const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

test.each(Object.keys(manifest.exports))('the reference lists exactly the exports of "%s"', (entry) => {
  const exported = [...read(join('src', entry, 'index.ts')).matchAll(/export (?:type )?\{([^}]*)\}/g)].flatMap(
    ([, names]) => names.replaceAll('type ', '').match(/\w+/g),
  );
  const section = read('docs/reference.md')
    .split(/^## /m)
    .find((text) => text.startsWith(`\`bulwark-engine${entry.slice(1)}\``));
  const rows = section
    .split('\n\n')
    .filter((block) => block.startsWith('| Export'))
    .flatMap((table) => table.trim().split('\n'));
  const listed = rows.flatMap((row) => row.split('|')[1].match(/(?<=`)\w+(?=`)/g) ?? []);
  expect(listed.sort()).toEqual(exported.sort());
});

test('the tutorial’s code, put together, is the artillery example', () => {
  const files = {};
  for (const [, path, code] of read('docs/tutorial.md').matchAll(
    /(?:Create|Add to) `(.+)`:\n\n```\w+\n([\s\S]*?)```/g,
  )) {
    files[path] = files[path] ? `${files[path]}\n${code}` : code;
  }
  const paths = ['index.html', ...readdirSync('examples/artillery/src').map((name) => `src/${name}`)];
  expect(files).toEqual(Object.fromEntries(paths.map((path) => [path, read(join('examples/artillery', path))])));
});

test('every link and npm script in the docs exists, and the README lists every page', () => {
  for (const page of pages) {
    for (const [, target] of read(page).matchAll(/\]\((?!http|#)([^)#]+)/g))
      expect(existsSync(join(dirname(page), target)), `${page}: ${target}`).toBe(true);
    for (const [, script] of read(page).matchAll(/npm run ([\w:]+)/g))
      expect(manifest.scripts, page).toHaveProperty([script]);
  }
  for (const page of pages.slice(1)) expect(read('README.md')).toContain(`(${page})`);
});
