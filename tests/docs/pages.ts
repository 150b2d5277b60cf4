import { readdirSync, readFileSync } from 'node:fs';

export const read = (path) => readFileSync(path, 'utf8').replaceAll('\r', '');

export const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .map((path) => `${folder}/${path.replaceAll('\\', '/')}`)
    .filter((path) => pattern.test(path) && !/\/(node_modules|dist)\//.test(path));

export const pages = ['README.md', ...filesIn('docs', /\.md$/)];

/** Each fenced block of a page. `info` is what follows its opening fence, and `line` counts from 1. */
export function blocksOf(page) {
  const text = read(page);
  return [...text.matchAll(/^```(.*)\n([\s\S]*?)^```$/gm)].map(({ 1: info, 2: code, index }) => ({
    info,
    code,
    line: text.slice(0, index).split('\n').length + 1,
  }));
}
