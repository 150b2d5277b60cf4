import { defineConfig } from 'vitest/config';
import { alias } from './aliases.config.ts';

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/setup.ts'],
    testTimeout: 60_000,
    isolate: false,
    maxWorkers: 2,
  },
});
