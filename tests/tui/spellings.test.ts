import { expect, test } from 'vitest';
import { loadAllResources } from '#core/catalog/resources';
import { allRows } from '#core/console/api/paging';
import { listFields, readList } from '#core/engine/read/listing';
import { itemOf } from '#core/engine/read/lookup';
import { cellOf } from '#core/engine/show/cells';
import { declaredEnums } from '#core/enums/enum';
import { listOf } from '#core/model/resource';
import { missingInputs } from '#tui/app/input-values';
import { demoSession } from './demo-session';

/** As the API spells a value: `LOG_BACKUP`, `VmwareVm`. */
const RAW = /^([A-Z][A-Z0-9]*(_[A-Z0-9]+)+|[A-Z][a-z0-9]+([A-Z][a-z0-9]+)+)$/;

/** What people or attackers named, such as ORCL_DG and LockBit. */
const NAMES = ['name', 'object', 'strains'];

const FILTERS = {
  job: { state: 'failed' },
  search: { text: 'a' },
  snapshot: { workload: 'app-01' },
  file: { workload: 'fileserver-01' },
};

/** Each cell of a row, and of its inner tables, with its field. */
const cellsIn = (fields, row, display) =>
  fields.flatMap((field) =>
    field.fields
      ? (field.value(row) ?? []).flatMap((inner) => (inner ? cellsIn(field.fields, inner, display) : []))
      : [{ field, text: cellOf(field, row, display).text }],
  );

test("no noun's list or first detail shows a value as the API spells it", async () => {
  const { session } = await demoSession();
  const resources = await loadAllResources();
  const labels = new Set(declaredEnums.flatMap((one) => one.keys.map((key) => one.describe(key).label)));
  const raw = new Set();
  let nouns = 0;
  for (const resource of resources) {
    const view = listOf(resource);
    const filters = FILTERS[resource.name];
    if (!view || missingInputs(view.filters, filters).length > 0) continue;
    const rows = await allRows(readList(session, view, { filters, limit: 100 }));
    if (rows.length === 0) continue;
    nouns++;
    const { id } = itemOf(view, rows[0]);
    const whole = (id && (await resource.get?.(session, id))) || rows[0];
    const cells = [
      ...rows.flatMap((row) => cellsIn(listFields(view), row, session.display)),
      ...cellsIn(view.fields, whole, session.display),
    ];
    for (const { field, text } of cells) {
      if (field.kind === 'id' || NAMES.includes(field.key)) continue;
      const word = text.split(', ').find((part) => RAW.test(part) && !labels.has(part));
      if (word) raw.add(`${resource.name}.${field.key}: ${word}`);
    }
  }
  expect(nouns).toBeGreaterThan(60);
  expect([...raw]).toEqual([]);
});
