// Writes docs/reference.md and docs/reference/ from the built declarations. It fails if a comment is missing.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { writeReference } from './reference/write.mjs';

const { pages, faults } = writeReference();
rmSync('docs/reference', { recursive: true, force: true });
mkdirSync('docs/reference');
for (const [path, text] of Object.entries(pages)) writeFileSync(path, text);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
