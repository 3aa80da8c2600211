import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const folders = {
  core: 'core',
  commands: 'commands',
  tui: 'tui',
  src: 'src',
  demo: 'src/demo',
  tests: 'tests',
};
const alias = Object.fromEntries(
  Object.entries(folders).map(([name, path]) => [`#${name}`, fileURLToPath(new URL(path, import.meta.url))]),
);

// Files share their modules, so that each worker builds the 6 MB schema once.
const shared = { alias, isolate: false, maxWorkers: 2, testTimeout: 60_000, hookTimeout: 60_000 };

const LAST = 'tests/contract/{exercised,deprecated,asked-text}.test.ts';
const SWEEPS = 'tests/sweeps/*.test.ts';

export default defineConfig({
  test: {
    alias,
    globalSetup: 'tests/support/global-setup.ts',
    projects: [
      { test: { ...shared, name: 'rsctl', include: ['tests/**/*.test.{ts,tsx}'], exclude: [LAST, SWEEPS] } },
      // These ask what all the others sent, so they run after them.
      { test: { ...shared, name: 'exercised', include: [LAST], sequence: { groupOrder: 1 } } },
      { test: { ...shared, name: 'sweeps', include: [SWEEPS] } },
    ],
  },
});
