import { kindOf } from '../../estate/kinds';
import { addSnapshot, definePart, found, internal, invalid, requestStatusOf, requires } from '../../kit';
import { slaById, startJob, workloadById } from '../../kit';
import type { Context, Job, Resolver, Sla, Workload } from '../../kit';

type SlaId = string | null | undefined;

function refusalOf({ name, cluster, isRelic, primaryId, backupRefusal }: Workload) {
  if (cluster?.status === 'Disconnected') return `Cluster ${cluster.name} is disconnected`;
  if (isRelic || primaryId) return `${name} is a ${isRelic ? 'relic' : 'replica'}, and cannot be backed up`;
  return backupRefusal;
}

function startBackup(context: Context, workload: Workload, sla: Sla | undefined): Job {
  const { logicalBytes } = workload;
  const job = startJob(context, {
    type: 'Backup',
    workload,
    what: `on-demand backup of ${workload.name}`,
    fails: workload.backupFault,
    onSuccess() {
      addSnapshot(context.world, workload, { uuid: context.newId(), takenAt: context.now, sla });
      workload.missedSnapshots = 0;
      job.event.transferredBytes = Math.round(logicalBytes / 400);
    },
  });
  Object.assign(job.event, { slaName: sla?.name, logicalBytes });
  return job;
}

/** With no SLA, the snapshot is kept forever. The zero UUID is an SLA like any other. */
function slaFor(context: Context, slaId: SlaId) {
  requires(context, 'TAKE_ON_DEMAND_SNAPSHOT');
  return slaId ? slaById(context.world, slaId) : undefined;
}

/** Each mutation knows only its own types, and a refusal fails the whole request. */
function backUpAll(context: Context, types: string[], ids: string[], slaId: SlaId): Job[] {
  const sla = slaFor(context, slaId);
  const workloads = ids.map((id) => {
    const workload = workloadById(context.world, id);
    const refusal = refusalOf(found(types.includes(workload.objectType) && workload, 'Object', id));
    if (refusal) throw workload.cluster?.status === 'Disconnected' ? internal(refusal) : invalid(refusal);
    return workload;
  });
  return workloads.map((workload) => startBackup(context, workload, sla));
}

/** Here a refusal hides in a successful reply. */
function backUpEach(context: Context, ids: string[], slaOf: (workload: Workload) => Sla | undefined) {
  const started: { id: string; job: Job }[] = [];
  const refused: { id: string; error: string }[] = [];
  for (const id of ids) {
    const workload = context.world.workloads.get(id);
    const error = workload && kindOf(workload).isNative ? refusalOf(workload) : 'The workload was not found.';
    if (error) refused.push({ id, error });
    else if (workload) started.push({ id, job: startBackup(context, workload, slaOf(workload)) });
  }
  return { started, refused };
}

interface Config {
  slaId?: SlaId;
  baseOnDemandSnapshotConfig?: { slaId?: SlaId };
  retentionConfig?: { slaId?: SlaId };
}

const onCluster =
  (...types: string[]): Resolver =>
  ({ input: { id, config } }: { input: { id: string; config?: Config } }, context) => {
    const { slaId } = config?.baseOnDemandSnapshotConfig ?? config?.retentionConfig ?? config ?? {};
    return backUpAll(context, types, [id], slaId).map(requestStatusOf)[0];
  };

const jobReplyOf = (job: Job) => ({ jobId: job.number, taskchainId: job.id });

const inM365 =
  (type: string): Resolver =>
  ({ input }: { input: { workloadUuids: string[]; retentionSlaId?: SlaId } }, context) =>
    backUpAll(context, [type], input.workloadUuids, input.retentionSlaId).map(jobReplyOf);

export default definePart({
  mutations: {
    vsphereOnDemandSnapshot: onCluster('VmwareVirtualMachine'),
    hypervOnDemandSnapshot: onCluster('HypervVirtualMachine'),
    createOnDemandNutanixBackup: onCluster('NutanixVirtualMachine'),
    createK8sProtectionSetSnapshot: onCluster('K8S_PROTECTION_SET'),
    createFilesetSnapshot: onCluster(
      'Fileset',
      'LinuxFileset',
      'WindowsFileset',
      'ShareFileset',
      'NAS_FILESET',
    ),
    createOnDemandVolumeGroupBackup: onCluster('VolumeGroup', 'WindowsVolumeGroup'),
    takeManagedVolumeOnDemandSnapshot: onCluster('ManagedVolume'),
    createDomainControllerSnapshot: onCluster('ACTIVE_DIRECTORY_DOMAIN_CONTROLLER'),
    createOnDemandMssqlBackup: onCluster('Mssql'),
    takeOnDemandOracleDatabaseSnapshot: onCluster('OracleDatabase', 'ORACLE_DATA_GUARD_GROUP'),
    createOnDemandDb2Backup: onCluster('Db2Database'),
    takeOnDemandPostgreSQLDbClusterSnapshot: onCluster('POSTGRES_DB_CLUSTER'),
    createOnDemandMysqldbInstanceSnapshot: onCluster('MYSQLDB_INSTANCE'),
    createOnDemandSapHanaBackup: onCluster('SapHanaDatabase'),
    createOnDemandExchangeBackup: onCluster('ExchangeDatabase'),
    createOnDemandMongoDatabaseBackupV2: onCluster('MONGO_DATABASE', 'MONGO_COLLECTION_SET'),

    backupM365Mailbox: inM365('O365Mailbox'),
    backupM365Onedrive: inM365('O365Onedrive'),
    backupM365Team: inM365('O365Teams'),
    backupO365SharePointSite: ({ input }: { input: { siteFid: string; retentionSlaId?: SlaId } }, context) =>
      backUpAll(context, ['O365Site'], [input.siteFid], input.retentionSlaId).map(jobReplyOf)[0],
    backupAzureAdDirectory: (
      { input }: { input: { workloadFids: string[]; snapshotRetentionSlaId?: SlaId } },
      context,
    ) =>
      backUpAll(context, ['AZURE_AD_DIRECTORY'], input.workloadFids, input.snapshotRetentionSlaId).map(
        jobReplyOf,
      ),

    takeOnDemandSnapshot({ input }: { input: { workloadIds: string[]; slaId?: SlaId } }, context) {
      const sla = slaFor(context, input.slaId);
      const { started, refused } = backUpEach(context, input.workloadIds, () => sla);
      return {
        taskchainUuids: started.map(({ id, job }) => ({ workloadId: id, taskchainUuid: job.id })),
        errors: refused.map(({ id, error }) => ({ workloadId: id, error })),
      };
    },
    takeSaasOnDemandSnapshot({ input }: { input: { workloadIds: string[] } }, context) {
      requires(context, 'TAKE_ON_DEMAND_SNAPSHOT');
      const { started, refused } = backUpEach(context, input.workloadIds, ({ slaId }) =>
        context.world.slas.get(slaId),
      );
      return {
        jobIds: started.map(({ id, job }) => ({ rubrikObjectId: id, jobId: job.id })),
        errors: refused.map(({ id, error }) => ({ rubrikObjectId: id, error })),
      };
    },
  },
});
