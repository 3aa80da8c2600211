import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hasSchema, ROOT } from '#tests/support/schema';
import { inputFiles } from '../../scripts/generate/inputs';

test.skipIf(!hasSchema)('the generated input types are those that the source reaches in the schema', () => {
  for (const [path, text] of Object.entries(inputFiles())) {
    const stored = readFileSync(join(ROOT, path), 'utf8');
    expect(stored.split('\n'), 'Run: npx tsx scripts/generate.ts inputs').toEqual(text.split('\n'));
  }
});
