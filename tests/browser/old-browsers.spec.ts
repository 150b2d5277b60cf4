import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { notices, open } from './site.ts';

const TOO_OLD = /too old.*Chrome or Edge 112, Firefox 121, Safari 16\.5/;
const PAGES = { 'the site': './', 'the single file': pathToFileURL(resolve('dist/standalone.html')).href };

for (const [name, address] of Object.entries(PAGES)) {
  test(`${name} tells a browser that cannot start it which ones can`, async ({ page }) => {
    await page.addInitScript(() => delete Document.prototype.adoptedStyleSheets);
    await Promise.all([page.waitForEvent('pageerror'), page.goto(address)]);
    await expect(page.getByRole('alert')).toHaveText(TOO_OLD);
    await expect(page.getByText('Loading')).toHaveCount(0);
  });
}

test('a browser that is too old and can still start the site is warned, and keeps its way to its games', async ({
  page,
}) => {
  await page.addInitScript(() => Object.assign(CSS, { supports: (condition) => !condition.includes(':has') }));
  await open(page, 'classic');
  await expect(notices(page)).toHaveText([TOO_OLD]);
});

test('the check is built without syntax that is newer than ES5', () => {
  for (const file of ['dist/index.html', 'dist/standalone.html']) {
    const html = readFileSync(file, 'utf8');
    const script = html.slice(html.lastIndexOf('<script>'));
    expect(script).toContain('too old');
    expect(script).not.toMatch(/=>|`|\?[.?]|\.\.\.|\b(const|let) /);
  }
});
