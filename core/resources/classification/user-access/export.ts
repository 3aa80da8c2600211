import { bool, change, defineAction, mutation, noun } from '#core/model';
import { preparedFile } from '#core/workloads/downloads/prepared';
import type { SensitiveObject } from '../sensitive-object';

const exportPermissions = mutation(
  'exportPermissions',
  { input: 'ExportPermissionsInput!' },
  { isSuccessful: bool },
);

export const exportAccess = defineAction<SensitiveObject>()({
  summary: "Have the console prepare a CSV of who may open an object's files",
  examples: ['user-access export finance-share'],
  on: noun<SensitiveObject>('sensitive-object'),
  risk: 'reversible',
  access: 'classificationAccess',
  targets: 'one',
  refuses: ({ snapshotFid }) => (snapshotFid ? undefined : 'none of its snapshots has been classified.'),
  plan: async (session, { id, snappable, snapshotFid }) =>
    change(
      exportPermissions,
      { input: { objectId: snappable?.id ?? id ?? '', snapshotFid: snapshotFid ?? '' } },
      {
        summary: `Export the permissions of ${snappable?.name}`,
        ...(await preparedFile(session, ['REMEDIATION_PERMISSIONS_CSV', 'SONAR_DOWNLOAD'])),
      },
    ),
});
