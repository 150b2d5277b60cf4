import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('the headless declarations are sound without their internal members', () => {
  const entries = ['', 'games/', 'online/'].map((folder) => `lib/src/${folder}index.d.ts`);
  const args = `--ignoreConfig --noEmit --strict --module nodenext ${entries.join(' ')}`;
  const result = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', ...args.split(' ')]);
  expect([result.stdout.toString(), result.status]).toEqual(['', 0]);
});
