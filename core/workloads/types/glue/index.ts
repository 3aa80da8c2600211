import { mutation } from '#core/console/api/operation';
import { str, type Data } from '#core/console/api/shape';
import { jobHandle } from '#core/engine/jobs/handle';
import { change } from '#core/model/action';
import { recoveredBy } from '../../declaration/recovery';
import type { WorkloadType } from '../../declaration/workload-type';

const branch = { type: 'text', help: 'The branch of the table to write to (default: main)' } as const;

export const OPTIONS = { restore: { branch } };

export const started = { taskchainUuid: str };

export const outcome = ({ taskchainUuid }: Data<typeof started>) => ({
  job: jobHandle('taskchain', taskchainUuid),
});

const backUp = mutation(
  'createOnDemandGlueIcebergTableBackup',
  { input: 'CreateOnDemandGlueIcebergTableBackupInput!' },
  started,
);

export default [
  {
    objectType: 'GLUE_ICEBERG_TABLE',
    word: 'glue-iceberg-table',
    label: 'Glue iceberg table',
    category: 'cloud',
    slaType: 'GLUE_ICEBERG_TABLE_OBJECT_TYPE',
    backup: ({ workload, slaId, changeSpec }) =>
      change(
        backUp,
        { input: { sourceTableId: workload.id, retentionSlaId: slaId } },
        { ...changeSpec, outcome },
      ),
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery, [
      'workload restore glue-clicks --snapshot latest --branch check --yes',
    ]),
  },
] satisfies WorkloadType[];
