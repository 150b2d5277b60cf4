import * as engine from '../../lib/src/index.js';
import { digestExactMaths } from '../exact-maths.mjs';
import { expect } from './site.ts';
import { test } from './workbench.ts';

test('the exact maths gives the same bits in the browser as in Node', async ({ page }) => {
  expect(await page.evaluate(`(${digestExactMaths})(window)`)).toEqual(digestExactMaths(engine));
});
