import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const folder = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const LAST = 'tests/contract/exercised.test.ts';

export default defineConfig({
  resolve: {
    alias: {
      '#core': folder('core'),
      '#commands': folder('commands'),
      '#tui': folder('tui'),
      '#src': folder('src'),
      '#demo': folder('src/demo'),
      '#tests': folder('tests'),
    },
  },
  test: {
    globalSetup: 'tests/support/global-setup.ts',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Files share their modules, so that each worker builds the 6 MB schema once.
    isolate: false,
    maxWorkers: 2,
    projects: [
      {
        extends: true,
        test: { name: 'rsctl', include: ['tests/**/*.test.{ts,tsx}'], exclude: [LAST] },
      },
      // This one asks what all the others sent, so it runs after them.
      { extends: true, test: { name: 'exercised', include: [LAST], sequence: { groupOrder: 1 } } },
    ],
  },
});
