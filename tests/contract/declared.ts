import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { declaredOperations } from '#core/console/api/operation';
import { ROOT } from '#tests/support/schema';

/** Loads all of the core, since an operation counts as declared once its module is loaded. */
export async function allOperations() {
  const files = readdirSync(join(ROOT, 'core'), { recursive: true }).filter((file) => file.endsWith('.ts'));
  for (const file of files) await import(join(ROOT, 'core', file));
  return declaredOperations;
}
