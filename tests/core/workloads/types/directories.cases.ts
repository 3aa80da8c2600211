import { join } from 'node:path';
import { expect } from 'vitest';
import { stableUuid } from '#demo/kit';

const PASSWORD = `--password-file ${join(import.meta.dirname, 'directory-password.txt')}`;
const masked = expect.not.stringContaining('Tr0ub4dor');
const sid = expect.stringMatching(/^S-1-5-21-/);
const HOST = 'win-01.acme.example';

const plain = {
  shouldPerformAuthoritativeAdObjectsRestore: false,
  shouldPerformAuthoritativeSysvolRestore: false,
};

const objects = (id, more = {}) => ({
  instead: {
    root: 'restoreActiveDirectoryObjects',
    input: {
      id,
      config: {
        domainControllerRecoveryObjects: [{ dnt: 4103, objectType: 'ACTIVE_DIRECTORY_OBJECT_TYPE_GROUP' }],
        shouldContinueOnError: false,
        shouldCreateMissingParents: true,
        objectMovedOptions: 'ACTIVE_DIRECTORY_OBJECT_MOVED_OPTION_RESTORE_ATTRIBUTES',
        ...more,
      },
    },
  },
});

const forest = ({ id, takenAt }) => ({
  instead: {
    root: 'restoreActiveDirectoryForestV2',
    input: {
      forestConfig: { forestId: sid, recoveryPointInTime: expect.stringContaining(takenAt.slice(0, 19)) },
      domainConfigs: [
        {
          domainSid: sid,
          dcConfigs: [
            {
              snapshotId: id,
              recoveryMethod: 'DC_RECOVERY_METHOD_SYSTEM_STATE',
              unselectedDcBehavior: 'UNSELECTED_DC_BEHAVIOR_KEEP',
            },
          ],
        },
      ],
    },
  },
});

const entra = (type, name) => ({ objectId: stableUuid('entra', `${type}/${name}`), azureAdObjectType: type });

export default [
  {
    word: 'ad',
    target: 'dc-01',
    verb: 'restore',
    expected: ({ snapshot, snapshot: { id } }) => ({
      root: 'restoreDomainControllerSnapshot',
      input: { config: { domainControllerRestoreConfigs: [{ snapshotId: id }], ...plain } },
      flags: {
        '--authoritative': {
          config: { shouldPerformAuthoritativeAdObjectsRestore: true, snapshotForAuthoritativeRestore: id },
        },
        '--authoritative-sysvol': {
          config: { shouldPerformAuthoritativeSysvolRestore: true, snapshotForAuthoritativeRestore: id },
        },
        '--item finance': objects(id),
        '--item CN=Finance,CN=Users,DC=acme,DC=example': objects(id),
        [`--item Finance --user admin ${PASSWORD}`]: objects(id, { credsForRestore: masked }),
        '--forest': forest(snapshot),
        '--forest --controller dc-01': forest(snapshot),
      },
    }),
  },
  {
    word: 'ad',
    target: 'dc-01',
    verb: 'export',
    needs: `--host ${HOST}`,
    expected: ({ snapshot, idOf }) => ({
      root: 'restoreDomainControllerSnapshot',
      input: {
        config: {
          domainControllerRestoreConfigs: [{ snapshotId: snapshot.id, hostId: idOf(HOST) }],
          ...plain,
        },
      },
      flags: { [`--host ${HOST}`]: {} },
    }),
  },
  {
    word: 'ad',
    target: 'dc-01',
    verb: 'mount',
    expected: ({ workload, snapshot }) => ({
      root: 'createActiveDirectoryLiveMount',
      input: { id: snapshot.id, config: { domainControllerId: workload.id } },
      flags: {
        [`--host ${HOST} --user admin`]: {
          config: {
            domainControllerId: undefined,
            validIps: [expect.stringMatching(/^192\.0\.2\./)],
            validUsers: ['admin'],
            domainName: expect.stringContaining('acme.example'),
          },
        },
      },
    }),
  },
  {
    word: 'entra-id',
    target: '"Acme Entra ID"',
    verb: 'restore',
    needs: '--item Finance',
    expected: ({ workload, snapshot }) => ({
      root: 'restoreAzureAdObjectsWithPasswords',
      input: {
        workloadFid: workload.id,
        snapshotFid: snapshot.id,
        objectTypeToIdMap: [entra('GROUP', 'Finance')],
        passwordByUserIdMap: [],
        forceChangePasswordWithMfa: false,
        relationshipRestoreMode: 'MERGE',
        attributeRecoveryMode: 'ATTRIBUTE_RECOVERY_MODE_MERGE',
      },
      flags: {
        '--item application:Payroll': { objectTypeToIdMap: [entra('APPLICATION', 'Payroll')] },
        '--overwrite': {
          relationshipRestoreMode: 'ROLLBACK',
          attributeRecoveryMode: 'ATTRIBUTE_RECOVERY_MODE_OVERWRITE',
        },
        [`--item priya.nair@acme.example ${PASSWORD}`]: {
          objectTypeToIdMap: [entra('USER', 'Priya Nair')],
          passwordByUserIdMap: masked,
        },
      },
    }),
  },
];
