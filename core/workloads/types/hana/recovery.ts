import { iso } from '#core/base/clock';
import { pagedQuery, query } from '#core/console/api/operation';
import { bool, named, str } from '#core/console/api/shape';
import { checkRequest } from '#core/engine/change/check-request';
import type { RequestStatus } from '#core/engine/jobs/request-status';
import { change, type Change, type ChangeSpec, type Stage } from '#core/model/action';
import { flow } from '#core/model/flow';
import type { DestinationQuery, Recovery, RecoveryOrder } from '../../declaration/recovery';
import type { SnapshotDownloads } from '../../declaration/snapshot-download';
import { clusterRequest, followRequest } from '../../kit/cluster';
import { recoveryJob } from '../../kit/cluster-recovery';
import { inPlace, ontoItself, overwriting, usableRanges } from '../../kit/database-copies';
import { describeDestination, identified, onClusterOf } from '../../kit/destinations';
import { downloadFromLocation } from '../../kit/snapshot-downloads';
import type { OPTIONS, SYSTEM_OPTIONS } from './index';

const toFullBackup = clusterRequest(
  'recoverSapHanaDatabaseToFullBackup',
  'RecoverSapHanaDatabaseToFullBackupInput!',
);
const toMoment = clusterRequest(
  'recoverSapHanaDatabaseToPointInTime',
  'RecoverSapHanaDatabaseToPointInTimeInput!',
);
const configure = clusterRequest('configureSapHanaRestore', 'ConfigureSapHanaRestoreInput!');
const unconfigure = clusterRequest('unconfigureSapHanaRestore', 'UnconfigureSapHanaRestoreInput!');
const restoreStorage = clusterRequest('restoreSapHanaSystemStorage', 'RestoreSapHanaSystemStorageInput!');

const ranges = pagedQuery(
  'sapHanaRecoverableRanges',
  { filter: 'SapHanaRecoverableRangeFilterInput' },
  { startTime: str, endTime: str },
);
const databases = pagedQuery(
  'sapHanaDatabases',
  { filter: '[Filter!]' },
  { ...named, sapHanaSystem: { name: str } },
);
const kindOfBackup = query(
  'snapshot',
  { snapshotFid: 'UUID!' },
  { isSapHanaIncrementalSnapshot: bool, sapHanaAppMetadata: { snapshotType: str } },
);

async function targets({ session, workload }: DestinationQuery) {
  const rows = await session.api.all(databases, { filter: onClusterOf(workload) });
  return identified(rows.map(({ id, name, sapHanaSystem }) => ({ id, name, location: sapHanaSystem?.name })));
}

async function isFull({ session }: RecoveryOrder, snapshotFid: string) {
  const backup = await session.api.send(kindOfBackup, { snapshotFid });
  return (
    !backup?.isSapHanaIncrementalSnapshot &&
    !/incr|diff/i.test(backup?.sapHanaAppMetadata?.snapshotType ?? '')
  );
}

type Request = (spec: ChangeSpec<RequestStatus>) => Change;

/** Only a full backup can be named. Any other is reached by its time. */
async function recoveryOf(order: RecoveryOrder<typeof OPTIONS.restore>, dbId: string): Promise<Request> {
  const { workload, inputs } = order;
  const point = await order.pointInTime();
  const isCopy = dbId !== workload.id;
  const common = {
    dbId,
    lssPassword: inputs.passwordFile,
    sourceDbConfig: isCopy ? { snappableId: workload.id } : undefined,
  };
  if (point.snapshotId && (await isFull(order, point.snapshotId))) {
    const { id, remoteId, facts } = await order.baseOf(point);
    const config = { ...common, fullSnapshotId: id, remoteLocationId: remoteId };
    return (spec) =>
      change(toFullBackup, { input: { config } }, { ...spec, facts: { ...spec.facts, ...facts } });
  }
  // The logs that a copy's target holds are another database's.
  const config = { ...common, recoveryPoint: iso(point.time), shouldInitializeLogArea: isCopy };
  return (spec) => change(toMoment, { input: { config } }, spec);
}

const method = {
  hasOnlySchema: true,
  reserved: ['dbId', 'fullSnapshotId', 'sourceDbConfig', 'lssPassword'],
} as const;

export const recovery: Recovery<typeof OPTIONS> = {
  destinations: { instance: targets },
  logRanges: async ({ api }, { id }) => usableRanges(await api.all(ranges, { filter: { databaseId: [id] } })),
  restore: {
    ...method,
    async plan(order) {
      const request = await recoveryOf(order, order.workload.id);
      return request(await recoveryJob(order, inPlace(order)));
    },
  },
  export: {
    ...method,
    async plan(order) {
      const { workload, type, inputs, changeSpec } = order;
      const target = await order.requireDestination('instance');
      const { id, name } = target;
      if (id === workload.id) throw ontoItself(order);
      const placement = overwriting(order, inputs.overwrite, `all data in ${describeDestination(target)}`);
      const request = await recoveryOf(order, id);
      const recover: Request = (spec) => order.withInput(request(spec));
      // A bad --input must show before the target is touched.
      checkRequest(recover(changeSpec));
      const stage = (summary: string, build: Request): Stage => ({
        summary,
        plan: async (session) =>
          build({
            summary,
            outcome: await followRequest(session, { ...workload, id, name }, type, 'RECOVERY'),
          }),
      });
      const sourceConfig = { snappableId: workload.id };
      return flow(order.session, { ...changeSpec, ...placement }, [
        stage(`Point ${name} at the backups of ${workload.name}`, (spec) =>
          change(configure, { input: { id, sourceConfig } }, spec),
        ),
        stage(`Recover ${name} from them`, recover),
        {
          ...stage(`Point ${name} back at its own backups`, (spec) =>
            change(unconfigure, { input: { id } }, spec),
          ),
          always: true,
        },
      ]);
    },
  },
};

export const systemRecovery: Recovery<typeof SYSTEM_OPTIONS> = {
  restore: {
    hasOnlySchema: true,
    reserved: [],
    async plan(order) {
      const { id, name } = order.workload;
      const config = { snapshotId: (await order.snapshot()).id };
      const job = await recoveryJob(
        order,
        inPlace(order, `the storage of ${name}, with every database on it`),
      );
      return change(restoreStorage, { input: { id, config } }, job);
    },
  },
};

const download = downloadFromLocation(
  'downloadSapHanaSnapshotFromLocation',
  'DownloadSapHanaSnapshotFromLocationInput!',
);

export const downloads: SnapshotDownloads = { archived: download, replica: download };
