// Writes kernels.ts from kernels.wat. It needs wat2wasm, of the WebAssembly Binary Toolkit (Debian: wabt).
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';

const SOURCE = 'src/ecs/simd/kernels.wat';
const digest = createHash('sha256').update(readFileSync(SOURCE, 'utf8').replaceAll('\r', '')).digest('hex');
const bytes = execFileSync('wat2wasm', [SOURCE, '--output=-']);
writeFileSync(
  'src/ecs/simd/kernels.ts',
  `// Written by scripts/assemble-kernels.mjs from kernels.wat, so that a build needs no assembler.
// SHA-256 of that source: ${digest}
export const KERNELS_HEX: string =
  '${bytes.toString('hex')}';
`,
);
