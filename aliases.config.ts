import { fileURLToPath } from 'node:url';

const source = fileURLToPath(new URL('./src/', import.meta.url));

/** Games import the engine by its package name, as an outsider would. Here that name means the source. */
export const alias = [
  { find: /^bulwark-engine$/, replacement: `${source}index.ts` },
  { find: /^bulwark-engine\/(\w+)$/, replacement: `${source}$1/index.ts` },
];
