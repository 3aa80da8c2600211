import { RsctlError, usageError } from '#core/base/errors';
import { defineList, num, query, str, type Data } from '#core/model';
import { workloadArgument } from '#core/workloads/filters';
import { findWorkloadType } from '#core/workloads/registry';
import { assertRecoverable, describeSnapshot, LATEST } from '#core/workloads/snapshots/select';
import { selectSnapshot, snapshotSelector } from '#core/workloads/snapshots/select';
import { fileKind } from './enums';

const PAGE_SIZE = 500;

const stored = { path: str, filename: str, fileMode: str, sizeInBytes: num, lastModifiedTime: str };

const searchKeys = query(
  'cloudNativeObjectStoreSnapshotRegexSearch',
  { input: 'CloudNativeObjectStoreSnapshotRegexSearchReq!' },
  { cursor: str, data: [stored] },
);

export const keys = defineList<Data<typeof stored> & { snapshotId: string }>()({
  summary: 'Find objects in a snapshot of an S3 bucket or a storage account',
  examples: ['file keys acme-assets', 'file keys acmeblobs invoices --at 2d'],
  access: { anyOf: ['VIEW_INVENTORY', 'BROWSE_WORKLOAD_CONTENTS'] },
  filters: {
    ...workloadArgument,
    pattern: { type: 'text', positional: true, help: 'A regular expression for the folder (default: all)' },
    ...snapshotSelector,
  },
  async *list(session, { filters }) {
    const workload = filters.workload.row;
    if (!findWorkloadType(workload.objectType)?.hasObjectKeys)
      throw usageError(
        `${workload.name} is not a bucket or a storage account.`,
        'Find files with file search.',
      );
    const snapshot = await selectSnapshot(session, workload, filters, LATEST);
    session.notify({ level: 'info', message: `Snapshot of ${describeSnapshot(snapshot, session.display)}` });
    for (const message of assertRecoverable(snapshot, true)) session.notify({ level: 'warning', message });
    const search = {
      objectStoreId: workload.id,
      snapshotId: snapshot.id,
      regexPattern: filters.pattern ?? '.*',
    };
    const seen = new Set<string>();
    for (let cursor: string | undefined; ;) {
      const input = { ...search, pagination: { cursor, limit: PAGE_SIZE } };
      const page = await session.api.send(searchKeys, { input });
      if (!page?.data)
        throw new RsctlError('failed', `The console did not list the keys of ${workload.name}.`);
      const rows = page.data.map((row) => ({ ...row, snapshotId: snapshot.id }));
      yield { rows, last: !page.cursor };
      if (!page.cursor) return;
      if (seen.has(page.cursor)) throw new RsctlError('partial', 'The console sent a page of keys twice.');
      cursor = page.cursor;
      seen.add(cursor);
    }
  },
  fields: {
    key: (row) => row.path,
    name: (row) => row.filename,
    kind: { kind: 'enum', of: fileKind, value: (row) => row.fileMode },
    sizeBytes: { kind: 'bytes', value: (row) => row.sizeInBytes },
    modifiedAt: { kind: 'time', value: (row) => row.lastModifiedTime },
    snapshotId: (row) => row.snapshotId,
  },
  columns: ['key', 'kind', 'sizeBytes', 'modifiedAt'],
});
