import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { loadSchema, withUnpublished } from '#demo/schema';

export const ROOT = resolve(import.meta.dirname, '../..');

export const SCHEMA_FILE = process.env.RSCTL_SCHEMA ?? resolve(ROOT, '../shared/api/schema.graphql');

export const hasSchema = existsSync(SCHEMA_FILE);

/** The console's real schema, or undefined where this checkout has none beside it. */
export const realSchema = () => (hasSchema ? loadSchema(withUnpublished(SCHEMA_FILE)) : undefined);
