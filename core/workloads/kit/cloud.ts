import { mutation } from '#core/console/api/operation';
import { bool, str } from '#core/console/api/shape';
import { jobHandle } from '#core/engine/jobs/handle';
import { change } from '#core/model/action';
import { ownFields } from '../declaration/fields';
import type { WorkloadType } from '../declaration/workload-type';

const takeSnapshot = mutation(
  'takeOnDemandSnapshot',
  { input: 'TakeOnDemandSnapshotInput!' },
  { taskchainUuids: [{ workloadId: str, taskchainUuid: str }], errors: [{ workloadId: str, error: str }] },
);

const backup: WorkloadType['backup'] = ({ workload, slaId, changeSpec }) =>
  change(
    takeSnapshot,
    { input: { workloadIds: [workload.id], slaId } },
    {
      ...changeSpec,
      outcome: ({ taskchainUuids }) => ({
        job: jobHandle(
          'taskchain',
          taskchainUuids?.find((job) => job.workloadId === workload.id)?.taskchainUuid,
        ),
      }),
    },
  );

/** What the types have in common that the console protects in their own cloud, with no cluster. */
export const cloudType = { category: 'cloud', backup } as const;

/** For the VMs whose files are indexed by exocompute. */
export const exocomputeFields = (graphqlType: string) =>
  ownFields({
    graphqlType,
    hasRelicFlag: true,
    details: { fileIndexingStatus: str, isExocomputeConfigured: bool },
    read: (vm) => ({ fileIndexing: vm.fileIndexingStatus, hasExocompute: vm.isExocomputeConfigured }),
  });
