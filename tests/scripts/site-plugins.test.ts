import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { contentSecurityPolicy } from '../../scripts/site-plugins.ts';

test.each(['\n', '\r\n', '\r'])(
  'with lines ending in %j, the policy has the hashes that a browser works out',
  (end) => {
    const code = ['a', 'b', ''].join(end);
    const { handler } = contentSecurityPolicy().transformIndexHtml;
    const page = handler(`<meta charset="utf-8" /><script>${code}</script><style>${code}</style>`);
    const hash = `'sha256-${createHash('sha256').update('a\nb\n').digest('base64')}'`;
    expect(page).toContain(`'wasm-unsafe-eval' ${hash}; style-src 'self' ${hash};`);
  },
);
