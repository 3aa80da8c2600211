import {
  connection,
  definePart,
  found,
  invalid,
  requires,
  snapshotById,
  stableUuid,
  startJob,
} from '../../kit';
import type { Context, PageArguments } from '../../kit';
import { backUpAll, jobReplyOf, type SlaId } from '../../kit/backups';

const user = (displayName: string, onPremSyncStatus: string) => ({
  azureAdUser: {
    displayName,
    onPremSyncStatus,
    principalUserName: `${displayName.toLowerCase().replace(' ', '.')}@acme.example`,
  },
});

const object = (type: string, name: string, azureAdObjects: object) => ({
  objectId: stableUuid('entra', `${type}/${name}`),
  type,
  name,
  azureAdObjects,
});

/** An application and its service principal share a name, as they do in a real tenant. */
const OBJECTS = [
  object('USER', 'Priya Nair', user('Priya Nair', 'NEVER_ENABLED')),
  object('USER', 'Tom Okafor', user('Tom Okafor', 'ENABLED')),
  object('GROUP', 'Finance', {
    azureAdGroup: {
      displayName: 'Finance',
      email: 'finance@acme.example',
      onPremSyncStatus: 'NEVER_ENABLED',
    },
  }),
  object('ROLE', 'Helpdesk', { azureAdRole: { roleName: 'Helpdesk' } }),
  object('APPLICATION', 'Payroll', { azureAdApplication: { displayName: 'Payroll' } }),
  object('SERVICE_PRINCIPAL', 'Payroll', { azureAdServicePrincipal: { displayName: 'Payroll' } }),
  object('CONDITIONAL_ACCESS_POLICY', 'Require MFA', {
    azureAdConditionalAccessPolicy: { displayName: 'Require MFA' },
  }),
];

function directoryOf({ world }: Context, workloadId: string, snapshotId: string) {
  const workload = snapshotById(world, snapshotId)?.workload;
  const isOwn = workload?.id === workloadId && workload.objectType === 'AZURE_AD_DIRECTORY';
  return found(isOwn && workload, 'Snapshot', snapshotId);
}

interface Listing extends PageArguments {
  input: { workloadFid: string; snapshotId: string; azureAdObjectType: string };
}

interface Restore {
  workloadFid: string;
  snapshotFid: string;
  objectTypeToIdMap: { objectId: string; azureAdObjectType: string }[];
  passwordByUserIdMap: { userId: string }[];
}

export default definePart({
  queries: {
    azureAdObjectsByType(args: Listing, context) {
      requires(context, 'VIEW_INVENTORY');
      const { workloadFid, snapshotId, azureAdObjectType } = args.input;
      directoryOf(context, workloadFid, snapshotId);
      return connection(
        OBJECTS.filter(({ type }) => type === azureAdObjectType),
        args,
      );
    },
  },
  mutations: {
    restoreAzureAdObjectsWithPasswords({ input }: { input: Restore }, context) {
      requires(context, 'RESTORE');
      const workload = directoryOf(context, input.workloadFid, input.snapshotFid);
      const names = input.objectTypeToIdMap.map(({ objectId, azureAdObjectType }) => {
        const known = OBJECTS.find((one) => one.objectId === objectId && one.type === azureAdObjectType);
        const { name, type } = found(known, 'Object', objectId);
        if (type === 'USER' && !input.passwordByUserIdMap.some(({ userId }) => userId === objectId))
          throw invalid(`A password is required for ${name}`);
        return name;
      });
      const what = `restore of ${names.join(', ')} in ${workload.name}`;
      return jobReplyOf(startJob(context, { type: 'Recovery', workload, what }));
    },
    backupAzureAdDirectory: (
      { input }: { input: { workloadFids: string[]; snapshotRetentionSlaId?: SlaId } },
      context,
    ) =>
      backUpAll(context, ['AZURE_AD_DIRECTORY'], input.workloadFids, input.snapshotRetentionSlaId).map(
        jobReplyOf,
      ),
  },
});
