import { RsctlError } from '#core/base/errors';
import { change, defineEnum, defineList, defineSingleton, defineUntargetedAction } from '#core/model';
import { mutation, named, num, pagedQuery, query, str, trustingEmpty } from '#core/model';
import type { NodeOf, Session } from '#core/model';
import { given } from './people/shared';

const clusters = pagedQuery('clusterConnection', {}, { ...named, version: str, cdmRbacMigrationStatus: str });
const reports = trustingEmpty(
  'With no report to move, nothing is sent.',
  pagedQuery(
    'clusterReportMigrationStatus',
    { clusterUuid: 'UUID', status: '[CdmReportMigrationStatus!]!' },
    { reportId: str, reportName: str, status: str, rscReportId: num, details: str, cluster: named },
  ),
);
const jobStatus = query('clusterReportMigrationJobStatus', { clusterUuid: 'UUID' }, { status: str });
const startJob = mutation(
  'startClusterReportMigrationJob',
  { input: 'StartClusterReportMigrationJobInput!' },
  { jobInstanceId: str },
);

type Report = NodeOf<typeof reports>;

const access = 'migration';
const status = defineEnum(
  'state of a report',
  {
    READY: {},
    SUCCESS: 'success',
    PARTIAL_SUCCESS: 'warning',
    FAILED: 'critical',
    UNAVAILABLE: 'muted',
    UNSPECIFIED: 'muted',
  },
  'CdmReportMigrationStatus',
);

const namesOf = (some: Report[]) => some.map((one) => one.reportName).join(', ');
const isRunning = async ({ api }: Session, clusterUuid: string) =>
  given((await api.send(jobStatus, { clusterUuid }))?.status, 'the state of the migration') === 'IN_PROGRESS';

const copyReports = defineUntargetedAction({
  summary: "Copy a cluster's own reports to the console",
  examples: ['migration copy-reports --cluster london-01 --yes'],
  risk: 'disruptive',
  access,
  inputs: {
    cluster: { type: 'reference', to: 'cluster', required: true, help: 'The cluster' },
    deleteSchedules: { type: 'boolean', help: 'Delete their schedules on the cluster' },
  },
  async plan(session, { cluster: { id: clusterUuid, name }, deleteSchedules = false }) {
    const target = { id: clusterUuid, name };
    if (await isRunning(session, clusterUuid))
      throw new RsctlError('failed', `The reports of ${name} are being copied already.`);
    const ready = await session.api.all(reports, { clusterUuid, status: ['READY'] });
    if (ready.length === 0) return { unchanged: `${name} has no report that is ready.`, target };
    return change(
      startJob,
      { input: { clusterUuid, shouldDeleteCdmSchedules: deleteSchedules } },
      {
        summary: `Copy the reports of ${name} to the console`,
        target,
        risk: deleteSchedules ? 'destructive' : 'disruptive',
        facts: { Reports: namesOf(ready), 'Schedules on the cluster': deleteSchedules ? 'deleted' : 'kept' },
        verify: {
          async shows(after) {
            if (await isRunning(after, clusterUuid)) return false;
            const now = (await after.api.all(reports, { clusterUuid, status: [...status.keys] })).filter(
              (one) => ready.some(({ reportId }) => reportId === one.reportId),
            );
            if (now.length < ready.length || now.some((one) => one.status === 'READY')) return false;
            const bad = now.filter((one) => one.status !== 'SUCCESS');
            return bad.length === 0 || new RsctlError('failed', `Not copied whole: ${namesOf(bad)}.`);
          },
          tries: 5,
          notYet: 'The console is still copying them.',
          lookWith: `migration reports --cluster ${clusterUuid}`,
        },
      },
    );
  },
});

export default defineSingleton({
  name: 'migration',
  room: 'settings',
  summary: "Moving clusters' own roles and reports to the console",
  route: 'settings/rscMigration',
  defaultVerb: 'reports',
  views: {
    reports: defineList<Report>()({
      summary: "The clusters' own reports, and whether each has been copied",
      examples: ['migration reports', 'migration reports --status failed'],
      access,
      filters: {
        cluster: { type: 'reference', to: 'cluster', help: 'Only those of this cluster' },
        status: { type: 'choice', of: status, many: true, help: 'Only those in this state' },
      },
      list: ({ api }, { filters }) =>
        api.pages(reports, { clusterUuid: filters.cluster?.id, status: filters.status ?? [...status.keys] }),
      fields: {
        id: (one) => one.reportId,
        name: (one) => one.reportName,
        cluster: (one) => one.cluster?.name,
        status: { kind: 'enum', of: status, value: (one) => one.status },
        copyId: (one) => (one.rscReportId ? String(one.rscReportId) : null),
        details: (one) => one.details || null,
      },
      columns: ['name', 'cluster', 'status', 'details'],
    }),
    roles: defineList<NodeOf<typeof clusters>>()({
      summary: "How far each cluster's own roles have been moved",
      examples: ['migration roles'],
      access: 'clusters',
      list: ({ api }) => api.pages(clusters, {}),
      fields: {
        id: (one) => one.id,
        name: (one) => one.name,
        version: (one) => one.version,
        status: { kind: 'enum', value: (one) => one.cdmRbacMigrationStatus || null },
      },
      columns: ['name', 'version', 'status'],
    }),
  },
  actions: { 'copy-reports': copyReports },
});
