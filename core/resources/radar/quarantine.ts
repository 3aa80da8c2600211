import { uniqueBy } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { defineResource, type Session } from '#core/model';
import { toWorkload } from '#core/workloads/workload';
import { snapshotFields } from '#core/resources/data-protection/snapshot/fields';
import { byWorkload, optionalWorkload } from '#core/resources/data-protection/snapshot/target';
import { allAnomalies } from './anomaly/queries';
import { add, release } from './quarantine/actions';
import { listQuarantined, quarantinedFiles, type Quarantined } from './quarantine/list';

const { id, workload, workloadId, cluster, takenAt } = snapshotFields;

/** The API lists quarantines one workload at a time, so these are the ones worth asking about. */
async function suspects(session: Session) {
  const anomalies = uniqueBy(await allAnomalies(session, {}), (row) => row.workloadFid);
  session.notify({
    level: 'info',
    message: 'Only workloads that have had an anomaly are searched. Name any other with --workload.',
  });
  return anomalies
    .filter((row) => row.workloadFid)
    .map((row) => toWorkload({ fid: row.workloadFid, name: row.workloadName, cluster: row.cluster }));
}

export default defineResource<Quarantined>()({
  name: 'quarantine',
  room: 'radar',
  summary: 'Snapshots with files that may be malware',
  examples: ['quarantine list', 'quarantine get latest --workload fileserver-01'],
  access: 'radar',
  route: 'radar/investigations/anomalies',
  rowRoute: (row) => `snapshot/${row.id}`,

  filters: optionalWorkload,
  async list(session, { filters }) {
    if (!filters.workload && (filters.type ?? filters.cluster))
      throw usageError('--cluster and --type only narrow --workload.');
    return listQuarantined(session, filters.workload ? [filters.workload.row] : await suspects(session));
  },
  selector: {
    ...byWorkload,
    async select(session, target, values) {
      const snapshot = await byWorkload.select(session, target, values);
      if (!snapshot?.workload) return snapshot;
      const held = await quarantinedFiles(session, snapshot.workload.id);
      return { ...snapshot, files: held.get(snapshot.id ?? '') ?? [] };
    },
  },

  fields: {
    id,
    workload,
    workloadId,
    cluster,
    takenAt,
    isQuarantined: { kind: 'boolean', value: (row) => row.isQuarantined },
    fileCount: { kind: 'number', label: 'Files', value: (row) => row.files?.length },
    paths: { kind: 'list', value: (row) => row.files },
  },
  columns: ['workload', 'takenAt', 'fileCount', 'cluster', 'id'],
  distinguishBy: ['workload', 'cluster'],
  actions: { add, release },
});
