import { iso } from '#core/base/clock';
import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { mutation, pagedQuery, query } from '#core/console/api/operation';
import { named, str } from '#core/console/api/shape';
import { checkRequest } from '#core/engine/change/check-request';
import { change, type Stage } from '#core/model/action';
import { flow } from '#core/model/flow';
import type { DestinationQuery, Recovery, RecoveryOrder } from '../../declaration/recovery';
import type { SnapshotDownloads } from '../../declaration/snapshot-download';
import { clusterRequest } from '../../kit/cluster';
import { recoveryJob } from '../../kit/cluster-recovery';
import {
  inPlace,
  ontoItself,
  overwriting,
  told,
  usableRanges,
  type Placement,
} from '../../kit/database-copies';
import { describeDestination, identified, onClusterOf } from '../../kit/destinations';
import { downloadFromLocation } from '../../kit/snapshot-downloads';
import type { OPTIONS } from './index';

const toBackup = clusterRequest('recoverDb2DatabaseToEndOfBackup', 'RecoverDb2DatabaseToEndOfBackupInput!');
const toMoment = clusterRequest('recoverDb2DatabaseToPointInTime', 'RecoverDb2DatabaseToPointInTimeInput!');
const allowHosts = mutation(
  'configureDb2Restore',
  { input: 'ConfigureDb2RestoreInput!' },
  { status: str, statusMessage: str },
);

const instance = { ...named, hosts: [named] };
const ranges = pagedQuery(
  'db2RecoverableRanges',
  { filter: 'Db2RecoverableRangeFilterInput' },
  { startTime: str, endTime: str },
);
const allInstances = pagedQuery('db2Instances', { filter: '[Filter!]' }, instance);
const homeOf = query('db2Database', { fid: 'UUID!' }, { db2Instance: instance });
const instanceById = query('db2Instance', { id: 'UUID!' }, instance);
const databasesOf = pagedQuery(
  'db2Instance',
  { id: 'UUID!' },
  { name: str },
  { inside: { field: 'physicalChildConnection', arguments: [] } },
);

const SCRIPTS_FOLDER = '/tmp';

const namesOf = (hosts: readonly ({ name?: string | null } | null)[] | null | undefined) =>
  present(present(hosts).map(({ name }) => name)).join(', ');

async function instances({ session, workload }: DestinationQuery) {
  const rows = await session.api.all(allInstances, { filter: onClusterOf(workload) });
  return identified(rows.map(({ id, name, hosts }) => ({ id, name, location: namesOf(hosts) })));
}

interface Target {
  targetDbName: string;
  targetInstanceId?: string;
  targetDatabaseDirectoryPath?: string;
}

async function recoverAs(order: RecoveryOrder, target: Target, placement: Placement) {
  const point = await order.pointInTime();
  const { remoteId, facts } = await order.baseOf(point);
  const { tmpDirectoryPath: folder } = order.options;
  const scripts = { 'Scripts and logs': typeof folder === 'string' ? folder : SCRIPTS_FOLDER };
  const job = await recoveryJob(order, { ...placement, facts: { ...placement.facts, ...facts, ...scripts } });
  const config = {
    ...target,
    sourceDbId: order.workload.id,
    tmpDirectoryPath: SCRIPTS_FOLDER,
    remoteLocationId: remoteId,
  };
  return point.snapshotId
    ? change(toBackup, { input: { config: { ...config, snapshotId: point.snapshotId } } }, job)
    : change(toMoment, { input: { config: { ...config, recoveryPoint: iso(point.time) } } }, job);
}

/** Where a copy goes, and those hosts there that the original is not on. */
async function placeOfCopy(order: RecoveryOrder<typeof OPTIONS.export>) {
  const {
    session: { api },
    workload,
  } = order;
  const home = (await api.send(homeOf, { fid: workload.id }))?.db2Instance;
  // A database under HADR has no one instance.
  const chosen = await (home?.id ? order.destination('instance') : order.requireDestination('instance'));
  const place = chosen ? await api.send(instanceById, { id: chosen.id }) : home;
  const id = told(place?.id, `which instance ${workload.name} goes to`);
  const hosts = present(place?.hosts);
  const where = describeDestination({ id, name: place?.name ?? id, location: namesOf(hosts) });
  told(hosts.length, `which host ${where} is on`);
  const strangers = hosts.filter((host) => !home?.hosts?.some((own) => own?.id === host.id));
  return { id, where, strangers, isHome: id === home?.id };
}

function allowing({ workload }: RecoveryOrder, hosts: { id?: string | null; name?: string | null }[]): Stage {
  const summary = `Let ${namesOf(hosts)} read the backups of ${workload.name}`;
  const restoreConfig = { hostIdsToAdd: present(hosts.map(({ id }) => id)), hostIdsToRemove: [] };
  return {
    summary,
    plan: () =>
      change(
        allowHosts,
        { input: { id: workload.id, restoreConfig } },
        {
          summary,
          outcome({ status, statusMessage }) {
            if (/_(OK|WARNING)$/.test(status ?? '')) return { message: statusMessage ?? undefined };
            throw new RsctlError(
              'failed',
              `The cluster did not allow the host: ${statusMessage ?? status ?? 'no reason given'}`,
            );
          },
        },
      ),
  };
}

const method = {
  hasOnlySchema: true,
  reserved: ['sourceDbId', 'targetDbName', 'targetInstanceId', 'targetDatabaseDirectoryPath'],
} as const;

export const recovery: Recovery<typeof OPTIONS> = {
  destinations: { instance: instances },
  logRanges: async ({ api }, { id }) => usableRanges(await api.all(ranges, { filter: { databaseId: [id] } })),
  restore: {
    ...method,
    plan: (order) => recoverAs(order, { targetDbName: order.workload.name }, inPlace(order)),
  },
  export: {
    ...method,
    async plan(order) {
      const { session, workload, inputs } = order;
      // Db2 folds a name to capitals, so "claims" is the same database as CLAIMS.
      const name = inputs.name?.trim().toUpperCase();
      if (!name || name.length > 8)
        throw usageError('--name is required: the name of the copy, in at most 8 characters.');
      const { id, where, strangers, isHome } = await placeOfCopy(order);
      if (isHome && name === workload.name.toUpperCase()) throw ontoItself(order);
      const exists = (await session.api.all(databasesOf, { id })).some(
        (one) => one.name?.toUpperCase() === name,
      );
      if (!exists && !inputs.path) throw usageError('--path is required: the folder for the new database.');
      const placement: Placement =
        exists || inputs.overwrite
          ? overwriting(order, inputs.overwrite, `${name} on ${where}`)
          : {
              facts: {},
              warnings: [
                `The console knows no ${name} on ${where}. One made since its last refresh would be replaced.`,
              ],
            };
      const target = { targetDbName: name, targetInstanceId: id, targetDatabaseDirectoryPath: inputs.path };
      const facts = { ...placement.facts, Instance: where, Name: name, Folder: inputs.path };
      const request = await recoverAs(order, target, { ...placement, facts });
      if (strangers.length === 0) return request;

      const recover = order.withInput(request);
      checkRequest(recover);
      const { summary, risk } = request;
      const warnings = [
        ...placement.warnings,
        `${namesOf(strangers)} can still read these backups afterwards.`,
      ];
      return flow(session, { summary, risk, facts: request.facts, warnings }, [
        allowing(order, strangers),
        { summary: `Recover it as ${name}`, plan: () => recover },
      ]);
    },
  },
};

const download = downloadFromLocation('downloadDb2SnapshotV2', 'DownloadDb2SnapshotV2Input!');

export const downloads: SnapshotDownloads = { archived: download, replica: download };
