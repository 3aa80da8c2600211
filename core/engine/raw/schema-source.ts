import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { buildClientSchema, getIntrospectionQuery, printSchema, type IntrospectionQuery } from 'graphql';
import { parseJson } from '#core/base/json';
import { WEEK } from '#core/base/clock';
import { isRecord } from '#core/base/collections';
import { messageOf, RsctlError } from '#core/base/errors';
import { readUserFile } from '#core/base/files/read';
import { writeAtomically } from '#core/base/files/write';
import type { Host } from '#core/base/host';
import type { Session } from '#core/console/session';
import { folderFor } from '#core/base/state/folders';

const LARGEST_SCHEMA = 64 * 1024 * 1024;
/** A cached schema that does not start so is fetched again. */
const CACHE_HEADER = '# rsctl schema cache, version 1\n';

function sdlOf(introspection: unknown, source: string): string {
  const data = isRecord(introspection) && isRecord(introspection.data) ? introspection.data : introspection;
  try {
    return printSchema(buildClientSchema(data as IntrospectionQuery, { assumeValid: true }));
  } catch (error) {
    throw new RsctlError(
      'failed',
      `${source} is no whole introspection result: ${messageOf(error).slice(0, 200)}`,
    );
  }
}

/** A file in GraphQL's schema language, or a saved introspection result. */
export async function schemaFromFile(host: Host, path: string): Promise<string> {
  const text = await readUserFile(host, path, LARGEST_SCHEMA);
  return /^\s*\{/.test(text) ? sdlOf(parseJson(text), path) : text;
}

async function readCached(path: string): Promise<string | undefined> {
  const [{ mtimeMs }, text] = await Promise.all([stat(path), readFile(path, 'utf8')]);
  return Date.now() - mtimeMs < WEEK && text.startsWith(CACHE_HEADER) ? text : undefined;
}

/** The console's own schema, kept for a week. */
export async function schemaFromConsole(session: Session, refresh: boolean): Promise<string> {
  const { host, api, signal, notify } = session;
  const folder = folderFor('cache', host);
  const digest = createHash('sha256')
    .update(session.label ?? session.origin)
    .digest('hex');
  const path = folder && join(folder, `schema-${digest.slice(0, 16)}.graphql`);
  const cached = path && !refresh ? await readCached(path).catch(() => undefined) : undefined;
  if (cached) return cached;
  const { data } = await api.transport.send(
    { kind: 'query', document: getIntrospectionQuery(), variables: {} },
    signal,
  );
  const text = CACHE_HEADER + sdlOf(data, "The console's answer");
  if (path)
    await writeAtomically(path, text).catch((error) =>
      notify({ level: 'warning', message: messageOf(error) }),
    );
  return text;
}
