import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { loadSchema } from '#demo/schema';

export const ROOT = resolve(import.meta.dirname, '../..');

export const SCHEMA_FILE = process.env.RSCTL_SCHEMA ?? resolve(ROOT, '../shared/api/schema.graphql');

export const hasSchema = existsSync(SCHEMA_FILE);

/** The console's real schema, or undefined where this checkout has none beside it. */
export const realSchema = async () =>
  hasSchema ? loadSchema([SCHEMA_FILE, join(dirname(SCHEMA_FILE), 'unpublished.graphql')].filter(existsSync)) : undefined;
