import { SECOND } from '#core/base/clock';
import { present } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import { defineList, defineSingleton } from '#core/model';
import type { DatabaseFile, DatabasePart } from '#core/workloads/declaration/database';
import type { LogRanges } from '#core/workloads/declaration/recovery';
import { workloadArgument } from '#core/workloads/filters';
import { findWorkloadType } from '#core/workloads/registry';
import { newestBackupEnd } from '#core/workloads/snapshots/select';
import { logSettings, setLogSettings } from './database/log-settings';
import { lacking, supportFor } from './database/support';

type Range = NonNullable<LogRanges['data']>[number];

const timeOf = (text: string | null | undefined) => Date.parse(text ?? '');

const ranges = defineList<Range>()({
  summary: 'List the spans of time that a database can be recovered to, newest first',
  examples: ['database ranges SalesDB'],
  access: 'inventory',
  filters: workloadArgument,
  async *list(session, { filters: { workload } }) {
    const recovery = await findWorkloadType(workload.row.objectType)?.recovery?.load();
    if (!recovery?.logRanges) throw lacking(workload.row, 'recoverable ranges');
    const reply = await recovery.logRanges(session, workload.row);
    const rows = present(reply?.data ?? []).sort((a, b) => timeOf(b.endTime) - timeOf(a.endTime));
    yield reply?.hasMore ? { rows } : { rows, total: rows.length, last: true };
    if (reply?.hasMore)
      throw new RsctlError('failed', 'The console listed only some of its recoverable ranges.');
  },
  fields: {
    startedAt: { kind: 'time', value: (range) => range.beginTime },
    endedAt: { kind: 'time', value: (range) => range.endTime },
    durationSeconds: {
      kind: 'seconds',
      value({ beginTime, endTime }) {
        return beginTime && endTime ? Math.round((timeOf(endTime) - timeOf(beginTime)) / SECOND) : undefined;
      },
    },
    status: (range) => range.status,
    canMount: { kind: 'boolean', value: (range) => range.isMountAllowed },
  },
  columns: ['startedAt', 'endedAt', 'durationSeconds', 'status'],
});

const files = defineList<DatabaseFile>()({
  summary: 'List the files of a SQL Server database, by their logical names',
  examples: ['database files SalesDB'],
  access: 'inventory',
  filters: {
    ...workloadArgument,
    at: { type: 'time', isPast: true, help: 'As they were at this moment (default: in the newest snapshot)' },
  },
  list: async (session, { filters: { workload, at } }) =>
    (await supportFor(workload.row, 'files', 'list of database files'))(
      session,
      workload.row,
      at ?? (await newestBackupEnd(session, workload.row)),
    ),
  fields: {
    name: (file) => file.name,
    kind: { kind: 'enum', value: (file) => file.kind },
    folder: (file) => file.folder,
    fileName: (file) => file.fileName,
  },
  columns: ['name', 'kind', 'folder', 'fileName'],
});

const parts = defineList<DatabasePart>()({
  summary: 'List the pluggable databases and tablespaces of an Oracle database',
  examples: ['database parts ORCLPROD', 'database parts ORCL_DG'],
  access: 'inventory',
  filters: workloadArgument,
  list: async (session, { filters: { workload } }) =>
    (await supportFor(workload.row, 'parts', 'list of parts'))(session, workload.row),
  fields: {
    name: (part) => part.name,
    kind: { kind: 'enum', value: (part) => part.kind },
    status: { kind: 'enum', value: (part) => part.status },
  },
  columns: ['name', 'kind', 'status'],
});

export default defineSingleton({
  name: 'database',
  title: 'Databases',
  room: 'data-protection',
  summary: 'The recoverable ranges, files and log settings of a database',
  route: 'inventory_hierarchy/all',
  views: { ranges, files, parts, 'log-settings': logSettings },
  actions: { 'set-log-settings': setLogSettings },
});
