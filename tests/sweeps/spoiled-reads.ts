import { isRecord } from '#core/base/collections';
import { Api } from '#core/console/api/api';
import { declaredOperations } from '#core/console/api/operation';
import { ConsoleError } from '#core/console/api/faults';
import { Transport } from '#core/console/api/transport';

const keyOf = ({ document, variables }) => JSON.stringify([document, variables]);

/**
 * A copy of the session that remembers nothing, and asks the console only what is not yet in `reads`. The read
 * that is `spoiled` gets its bad answer past the retries, each time it is asked.
 */
export function replaying(session, reads, spoiled) {
  const transport = new Transport(session.api.transport.options);
  transport.send = async (request, signal) => {
    const key = keyOf(request);
    if (key === spoiled?.key) return spoiled.answer(session.secrets);
    if (!reads.has(key)) reads.set(key, { key, request, reply: session.api.transport.send(request, signal) });
    return structuredClone(await reads.get(key).reply);
  };
  const warnings = [];
  const notify = ({ level, message }) => level === 'warning' && warnings.push(message);
  const api = new Api(transport, { signal: session.signal, warn: (message) => warnings.push(message) });
  return { session: { ...session, api, notify }, warnings };
}

/** The path of every field, by way of the first row of each list. */
function pathsIn(value, path) {
  if (Array.isArray(value)) return pathsIn(value[0], [...path, 0]);
  if (!isRecord(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[...path, key], ...pathsIn(inner, [...path, key])]);
}

function withNull(data, path) {
  const copy = structuredClone(data);
  path.slice(0, -1).reduce((value, step) => value[step], copy)[path.at(-1)] = null;
  return copy;
}

/** Empties a list, a connection, or a wrapper that holds nothing but those. */
function withoutRows(value, { keepsCount }) {
  if (Array.isArray(value)) return [];
  if (!isRecord(value)) return value;
  const rows = ['nodes', 'edges', 'data'].find((key) => Array.isArray(value[key]));
  const entries = Object.entries(value);
  if (!rows && entries.length > 1) return value;
  return Object.fromEntries(
    entries.map(([key, inner]) => {
      if (key === 'pageInfo') return [key, { endCursor: null, hasNextPage: false }];
      if (rows && (key === 'count' || key === 'total')) return [key, keepsCount ? inner : 0];
      return [key, !rows || key === rows ? withoutRows(inner, { keepsCount }) : inner];
    }),
  );
}

/** Every way in which one read can go wrong. */
export async function spoilingsOf({ key, request, reply }) {
  const { data } = await reply.catch(() => ({ data: { [request.root]: null } }));
  const [root] = Object.keys(data);
  const fault = (code, path) => ({ code, path, message: 'Spoiled by the sweep', fromConsole: true });
  const failing = (code, path) => (secrets) => Promise.reject(new ConsoleError(fault(code, path), secrets));
  const ways = [
    { how: 'fails', answer: failing(500, []) },
    { how: 'is withheld', answer: failing(403, [root]) },
  ];
  // A console's code for a field says nothing of the object, least of all that it is not there.
  const paths = pathsIn(data[root], [root]);
  const withheld = [paths[0], paths[paths.length >> 1], paths.at(-1)];
  for (const [index, path] of withheld.entries()) {
    const faults = [fault([403, 404, 500][index], path)];
    if (path)
      ways.push({ how: `lacks ${path.join('.')}`, answer: () => ({ data: withNull(data, path), faults }) });
  }

  const isTrusted = declaredOperations.some(
    (one) => one.document === request.document && one.whyEmptyIsTrusted,
  );
  const none = withoutRows(data[root], { keepsCount: false });
  const hasRows = JSON.stringify(none) !== JSON.stringify(data[root]);
  const seen = new Set(
    [data[root], ...(isTrusted ? [hasRows ? none : null] : [])].map((one) => JSON.stringify(one)),
  );
  const empties = {
    'is null': null,
    'has no rows': none,
    'has a count but no rows': withoutRows(data[root], { keepsCount: true }),
  };
  for (const [how, value] of Object.entries(empties)) {
    if (seen.has(JSON.stringify(value))) continue;
    seen.add(JSON.stringify(value));
    ways.push({ how, isEmpty: true, answer: () => ({ data: { [root]: value }, faults: [] }) });
  }
  return ways.map((way) => ({ ...way, key, how: `${root} ${way.how}` }));
}
