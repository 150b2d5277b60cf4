import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('the headless declarations are sound without their internal members', () => {
  const args = '--ignoreConfig --noEmit --strict --module nodenext lib/src/index.d.ts lib/src/games/index.d.ts';
  const result = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', ...args.split(' ')]);
  expect([result.stdout.toString(), result.status]).toEqual(['', 0]);
});
