import type { IncomingMessage, ServerResponse } from 'node:http';
import { constants, gzipSync } from 'node:zlib';
import { parseJson } from '#core/base/json';
import { isRecord } from '#core/base/collections';
import type { Fields, Reply, Route } from '../base/part';

export const MAX_BODY_BYTES = 16 * 1024 * 1024;
const GZIP_ABOVE_BYTES = 4096;

/** Undefined where the body is larger than the limit. */
export async function readBody(request: IncomingMessage): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= MAX_BODY_BYTES) chunks.push(chunk);
  }
  return size > MAX_BODY_BYTES ? undefined : Buffer.concat(chunks).toString();
}

export function fieldsOf(body: string): Fields {
  const json = parseJson(body);
  return isRecord(json) ? json : Object.fromEntries(new URLSearchParams(body));
}

export function send(request: IncomingMessage, response: ServerResponse, reply: Reply): void {
  const isJson = reply.json !== undefined;
  const body = isJson ? JSON.stringify(reply.json) : (reply.body ?? '');
  const isZipped =
    body.length > GZIP_ABOVE_BYTES && /\bgzip\b/.test(request.headers['accept-encoding'] ?? '');
  const bytes = isZipped ? gzipSync(body, { level: constants.Z_BEST_SPEED }) : Buffer.from(body);
  response.writeHead(reply.status ?? 200, {
    'content-length': bytes.length,
    ...(isJson && { 'content-type': 'application/json' }),
    ...(isZipped && { 'content-encoding': 'gzip' }),
    ...reply.headers,
  });
  response.end(bytes);
}

export function findRoute(routes: Map<string, Route>, method: string, path: string) {
  const given = `${method} ${path}`.split('/');
  for (const [pattern, route] of routes) {
    const wanted = pattern.split('/');
    const fits = (segment: string, index: number) => segment.startsWith(':') || segment === given[index];
    if (wanted.length !== given.length || !wanted.every(fits)) continue;
    const params = wanted.flatMap((segment, index): [string, string][] =>
      segment.startsWith(':') ? [[segment.slice(1), decodeURIComponent(given[index] ?? '')]] : [],
    );
    return { route, params: Object.fromEntries(params) };
  }
  return undefined;
}
