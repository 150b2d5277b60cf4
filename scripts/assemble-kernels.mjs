// Writes each kernels.ts from the kernels.wat beside it. With --check it only compares them, and fails if they differ.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import startWabt from 'wabt';

const wabt = await startWabt();
const sources = readdirSync('src', { recursive: true }).filter((path) => path.endsWith('kernels.wat'));

for (const source of sources.map((path) => join('src', path))) {
  const module = wabt.parseWat(source, readFileSync(source, 'utf8'));
  module.validate();
  const text = `// Written by scripts/assemble-kernels.mjs from kernels.wat, so that a build needs no assembler.
export const KERNELS_HEX: string =
  '${Buffer.from(module.toBinary({}).buffer).toString('hex')}';
`;
  const target = source.replace(/wat$/, 'ts');
  if (!process.argv.includes('--check')) writeFileSync(target, text);
  else if (readFileSync(target, 'utf8').replaceAll('\r', '') !== text) {
    console.error(`${target} is not what ${source} assembles to. Run "npm run kernels".`);
    process.exitCode = 1;
  }
}
