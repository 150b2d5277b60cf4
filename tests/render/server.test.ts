import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

// It runs the built library.
test.each(['render', 'runtime', 'devtools'])('/%s loads on a server without a navigator, and leaves none', (entry) => {
  const script = `delete globalThis.navigator;
    const exported = await import('bulwark-engine/${entry}');
    console.log(Object.keys(exported).length > 0, typeof navigator);`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' });
  expect(output.trim()).toBe('true undefined');
});
