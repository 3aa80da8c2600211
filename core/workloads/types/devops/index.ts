import { mutation } from '#core/console/api/operation';
import { str, type Data } from '#core/console/api/shape';
import { jobHandle } from '#core/engine/jobs/handle';
import { change } from '#core/model/action';
import { recoveredBy } from '../../declaration/recovery';
import type { WorkloadType } from '../../declaration/workload-type';
import { name } from '../../kit/options';

export const OPTIONS = { export: { name } };

/** A refusal comes in a successful reply. Under this alias the engine takes it for one. */
export const started = { taskchainId: str, 'error: errorMessage': str };

export const outcome = ({ taskchainId }: Data<typeof started>) => ({
  job: jobHandle('taskchain', taskchainId),
});

const backUp = mutation('backupDevOpsRepository', { input: 'BackupDevOpsRepositoryInput!' }, started);

const backup: WorkloadType['backup'] = ({ workload, slaId, changeSpec }) =>
  change(backUp, { input: { repositoryId: workload.id, retentionSlaId: slaId } }, { ...changeSpec, outcome });

const recovery = (example: string) =>
  recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery, [example]);

export default [
  {
    objectType: 'AZURE_DEVOPS_REPOSITORY',
    word: 'azure-devops',
    label: 'Azure DevOps repo',
    category: 'cloud',
    area: ['azure/devops', 'Azure DevOps'],
    slaType: 'AZURE_DEVOPS_OBJECT_TYPE',
    backup,
    recovery: recovery('workload export platform-repo --snapshot latest --yes'),
  },
  {
    objectType: 'GITHUB_REPOSITORY',
    word: 'github',
    label: 'GitHub repo',
    category: 'cloud',
    slaType: 'GITHUB_OBJECT_TYPE',
    backup,
    recovery: recovery('workload export storefront-repo --snapshot latest --yes'),
  },
] satisfies WorkloadType[];
