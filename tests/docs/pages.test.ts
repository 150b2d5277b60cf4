import { existsSync, readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { pages, read } from './pages.ts';

test('the tutorial’s code, put together, is the artillery example', () => {
  const files = {};
  for (const [, path, code] of read('docs/tutorial.md').matchAll(
    /(?:Create|Add to) `(.+)`:\n\n```\w+\n([\s\S]*?)```/g,
  )) {
    files[path] = files[path] ? `${files[path]}\n${code}` : code;
  }
  const paths = ['index.html', ...readdirSync('examples/artillery/src').map((name) => `src/${name}`)];
  expect(files).toEqual(Object.fromEntries(paths.map((path) => [path, read(`examples/artillery/${path}`)])));
});

/** As GitHub makes them, with a number after each that comes again. */
function anchorsOf(page) {
  const slugs = [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .replace(/\]\(.*?\)|[^\w -]/g, '')
      .replaceAll(' ', '-')
      .toLowerCase(),
  );
  return slugs.map((slug, i) => {
    const twins = slugs.slice(0, i).filter((other) => other === slug).length;
    return twins > 0 ? `${slug}-${twins}` : slug;
  });
}

test('every link in the docs leads to a file, and to a heading in it', () => {
  const anchors = Object.fromEntries(pages.map((page) => [page, anchorsOf(page)]));
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, path, anchor]) => {
      const target = path ? posix.join(posix.dirname(page), path) : page;
      return existsSync(target) && (!anchor || anchors[target]?.includes(anchor)) ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

test('every npm script that the docs name exists', () => {
  const { scripts } = JSON.parse(read('package.json'));
  for (const page of pages) {
    for (const [, script] of read(page).matchAll(/npm run ([\w:]+)/g)) expect(scripts, page).toHaveProperty([script]);
  }
});

test('the lines that install the engine allow git, as npm 12 needs, and name today’s packed file', () => {
  const { name, version } = JSON.parse(read('package.json'));
  const text = pages.map(read).join('\n');
  // `npm pack` refuses with `root`, and `npm install` would leave a dependency that each later install refuses.
  const fromGit = new Set(text.match(/\bnp[mx] [^`\n]*?(?= git\+)/g));
  expect([...fromGit].sort()).toEqual(['npm pack --allow-git=all', 'npx --allow-git=root']);
  expect([...new Set(text.match(/bulwark-engine-\S*\.tgz/g))]).toEqual([`${name}-${version}.tgz`]);
});

test('a guide that imports another package says how to install it', () => {
  const assumed = /^(\.|node:|bulwark-engine|pixi\.js$|bitecs$|vite$)/;
  const unsaid = pages
    .filter((page) => !page.includes('reference'))
    .flatMap((page) =>
      [...read(page).matchAll(/^import .* from '(.*)';/gm)]
        .filter(([, name]) => !assumed.test(name) && !RegExp(`npm install [^\`]*${name}`).test(read(page)))
        .map(([, name]) => `${page}: ${name}`),
    );
  expect(unsaid).toEqual([]);
});

test('the index lists every page', () => {
  const listed = pages.filter((page) => /^docs\/(?!README)[\w-]+\.md$/.test(page)).map((page) => posix.basename(page));
  expect(listed.filter((name) => !read('docs/README.md').includes(`(${name})`))).toEqual([]);
});
