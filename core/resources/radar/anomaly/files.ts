import type { Page } from '#core/console/api/paging';
import { present, sum } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import { defineList, num, pagedQuery, str, type NodeOf, type Session, type InputOf } from '#core/model';
import { difference } from './enums';
import { ANOMALY } from './queries';

const MAX_FOLDERS = 2000;
/** Small folders are gathered into one page, so that they share a table. */
const PAGE_ROWS = 200;

const delta = { deltaType: str, deltaAmount: num };

const fileDeltas = pagedQuery(
  'snapshotFilesDeltaV2',
  { snapshotFid: 'UUID!', path: 'String!', filter: 'SnapshotDeltaFilterInput' },
  {
    file: { absolutePath: str, fileMode: str, size: num, lastModified: str },
    selfDeltas: [delta],
    childrenDeltas: [delta],
  },
);

type Delta = NodeOf<typeof fileDeltas>;

const isFolder = ({ file }: Delta) => file?.fileMode === 'DIRECTORY' || file?.fileMode === 'DRIVE';

const deltasOf = (row: Delta) => present([...present(row.selfDeltas), ...present(row.childrenDeltas)]);

const amountOf = (row: Delta, type: string) =>
  sum(deltasOf(row).map(({ deltaType, deltaAmount }) => (deltaType === type ? deltaAmount : 0)));

const changesOf = (row: Delta) => difference.keys.filter((type) => amountOf(row, type) > 0);

/** Goes down only into folders that hold a change. A folder is a row only where it changed itself. */
async function* walk(
  { api }: Session,
  snapshotFid: string,
  start: string,
  deltaType: InputOf<'[DeltaType!]'>,
): AsyncGenerator<Page<Delta>> {
  const folders = new Set([start]);
  let opened = 0;
  const changed: Delta[] = [];
  for (const path of folders) {
    if (++opened > MAX_FOLDERS) {
      yield { rows: changed, last: false };
      throw new RsctlError('partial', `Stopped after ${MAX_FOLDERS} folders.`, {
        hint: 'Narrow it with --path or --change.',
      });
    }
    for await (const { rows } of api.pages(fileDeltas, { snapshotFid, path, filter: { deltaType } })) {
      for (const row of rows) if (isFolder(row) && row.file?.absolutePath) folders.add(row.file.absolutePath);
      const hasGone = (row: Delta) => row.selfDeltas?.some((own) => own.deltaType === 'NODES_DELETED');
      changed.push(...rows.filter((row) => !isFolder(row) || hasGone(row)));
      if (changed.length >= PAGE_ROWS) yield { rows: changed.splice(0), last: false };
    }
  }
  yield { rows: changed, last: true };
}

export const files = defineList<Delta>()({
  summary: 'List the files that changed since the snapshot before an anomaly',
  examples: ['anomaly files fileserver-01', 'anomaly files finance-share --change suspicious'],
  access: 'radarFiles',
  filters: {
    anomaly: {
      type: 'reference',
      to: ANOMALY,
      positional: true,
      required: true,
      help: "The anomaly: its workload's name, its id or a console URL",
    },
    path: { type: 'text', default: '/', help: 'Only below this folder, spelled as in the list' },
    change: { type: 'choice', of: difference, many: true, help: 'Only this kind of change' },
  },
  list(session, { filters: { anomaly, path, change } }) {
    const snapshotId = anomaly.row.anomalousSnapshotFid;
    if (!snapshotId) throw new RsctlError('failed', 'The console names no snapshot for this anomaly.');
    return walk(session, snapshotId, path, change ?? difference.keys);
  },
  fields: {
    path: ({ file }) => file?.absolutePath,
    change: { kind: 'enum', of: difference, value: (row) => changesOf(row)[0] },
    changes: { kind: 'list', of: difference, value: changesOf },
    isFolder: { kind: 'boolean', value: isFolder },
    sizeBytes: { kind: 'bytes', value: ({ file }) => file?.size },
    modifiedAt: { kind: 'time', value: ({ file }) => file?.lastModified },
  },
  columns: ['path', 'change', 'sizeBytes', 'modifiedAt'],
});
