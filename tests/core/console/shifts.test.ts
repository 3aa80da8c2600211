import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allRows, followCursors } from '#core/console/api/paging';
import { openConsole, reply } from '#tests/support/console';

const rowsOf = (count, key = 'id') => Array.from({ length: count }, (_, at) => ({ [key]: `r${at}` }));

/** A list whose cursors are positions. `change` runs before each request but the first. */
function live(rows, change, size = 10) {
  const fetchPage = async (cursor = '0') => {
    if (fetchPage.requests++ > 0) change(rows, fetchPage.requests - 1);
    const end = Number(cursor) + size;
    return {
      rows: rows.slice(Number(cursor), end),
      total: rows.length,
      next: end < rows.length ? `${end}` : undefined,
    };
  };
  fetchPage.requests = 0;
  return fetchPage;
}

const read = async (fetchPage, options) =>
  (await allRows(followCursors(fetchPage, options))).map((row) => row.id ?? row.name);

test('whichever rows come, go or move between pages, every row that stayed is given once', async () => {
  const step = fc.tuple(fc.constantFrom('add', 'remove', 'move', 'none'), fc.nat(), fc.nat());
  const steps = fc.array(step, { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(steps, fc.boolean(), async (changes, readAhead) => {
      const rows = rowsOf(55);
      const fetchPage = live(rows, (_, request) => {
        const [kind, from, to] = changes[request - 1] ?? ['none'];
        const taken = /remove|move/.test(kind)
          ? rows.splice(from % rows.length, 1)
          : [{ id: `new${request}` }];
        if (kind === 'add' || kind === 'move') rows.splice(to % rows.length, 0, ...taken);
      });
      // Reading ahead puts two changes between two looks, where an arrival and a removal can cancel out.
      const isOneKind = new Set(changes.map(([kind]) => kind)).size === 1;
      const ids = await read(fetchPage, { readAhead: readAhead && isOneKind });
      expect(new Set(ids).size).toBe(ids.length);
      expect(ids).toEqual(expect.arrayContaining(rows.map(({ id }) => id).filter((id) => id[0] === 'r')));
    }),
    { seed: 12, numRuns: 2000 },
  );
});

test('rows that slip behind the cursor keep their place, however many go', async () => {
  const all = rowsOf(95).map(({ id }) => id);
  expect(await read(live(rowsOf(95), (rows) => rows.shift()))).toEqual(all);
  expect(await read(live(rowsOf(95), (rows, request) => request === 4 && rows.splice(0, 35)))).toEqual(all);
});

test('arrivals cost no second read, and updates that move to the top do not fail a live list', async () => {
  const arriving = live(rowsOf(2000), (rows, request) => rows.unshift({ id: `new${request}` }), 100);
  expect(await read(arriving)).toEqual(rowsOf(2000).map(({ id }) => id));
  expect(arriving.requests).toBe(21);
  const busy = live(rowsOf(2000), (rows, request) => rows.unshift({ id: `new${request}` }, rows.pop()), 100);
  expect((await read(busy)).filter((id) => id[0] === 'r')).toHaveLength(2000);
});

test('a list that cannot be mended is partial', async () => {
  const partial = { kind: 'partial' };
  const hiding = live(rowsOf(20), (rows) => rows.reverse());
  await expect(read(hiding)).rejects.toMatchObject(partial);
  await expect(read(live(rowsOf(30, 'name'), (rows) => rows.shift()))).rejects.toMatchObject(partial);
  await expect(
    read(
      live(rowsOf(30), (rows) => rows.shift()),
      { verbatim: true },
    ),
  ).rejects.toMatchObject(partial);
});

test('rows without ids keep their twins, and lose only what arrivals repeat', async () => {
  expect(await read(live(Array(25).fill({ name: 'twin' }), () => {}))).toHaveLength(25);
  expect(await read(live(Array(25).fill({ id: 'shared' }), () => {}))).toHaveLength(25);
  const arriving = live(
    rowsOf(25, 'name'),
    (rows, request) => request === 1 && rows.unshift({ name: 'new' }),
  );
  expect(await read(arriving)).toEqual(rowsOf(25).map(({ id }) => id));
});

test('a command prints the row that a removal pulled behind its cursor', async () => {
  const demo = await openConsole();
  const fetchPage = live(rowsOf(25), (rows, request) => request === 1 && rows.shift());
  demo.answer('clusterConnection', async (response, { variables }) => {
    const { rows: nodes, total: count, next } = await fetchPage(variables.after);
    const pageInfo = { hasNextPage: next !== undefined, endCursor: next };
    reply({ data: { clusterConnection: { nodes, count, pageInfo } } })(response);
  });
  expect(await demo.json('cluster list --all --fields id')).toEqual(rowsOf(25));
});
