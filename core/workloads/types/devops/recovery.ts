import { usageError } from '#core/base/errors';
import { mutation, query } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { change } from '#core/model/action';
import type { Recovery } from '../../declaration/recovery';
import { cloudCopyName, known } from '../../kit/cloud-copies';
import { outcome, started, type OPTIONS } from '.';

const recover = mutation('recoverDevOpsRepository', { input: 'RecoverDevOpsRepositoryInput!' }, started);

const organization = { orgId: str, orgName: str };

const source = query(
  'hierarchyObject',
  { fid: 'UUID!' },
  {
    '... on AzureDevOpsRepository': { ...organization, projectId: str, projectName: str },
    '... on GithubRepository': organization,
  },
);

export const recovery: Recovery<typeof OPTIONS> = {
  export: {
    optionsAt: 'input',
    // An authorization code is a secret, and what --input holds is shown and kept.
    reserved: ['repositoryId', 'repositoryName', 'repoType', 'authConfig'],
    hasOnlySchema: true,
    async plan(order) {
      const { session, workload, type, inputs, options } = order;
      const { id, date } = await order.snapshot();
      const name = cloudCopyName(workload, inputs.name, Date.parse(date));
      const original = await session.api.send(source, { fid: workload.id });
      const isAzure = type.word === 'azure-devops';
      if (!isAzure && !/^[\w.-]+$/.test(name))
        throw usageError(
          `--name: GitHub takes only letters, digits, dots, hyphens and underscores, not "${name}".`,
        );
      const input = {
        repositoryId: workload.id,
        snapshotId: id,
        repositoryName: name,
        repoType: isAzure ? ('AZURE_DEVOPS' as const) : ('GITHUB' as const),
        orgId: known(workload, 'organization', original?.orgId),
        includePipelines: false,
        devopsTypeRestoreConfig: isAzure
          ? { azureDevopsRecoveryConfig: { projectId: known(workload, 'project', original?.projectId) } }
          : undefined,
      };
      const facts = {
        Name: name,
        Organization: options.orgId ? undefined : original?.orgName,
        Project: options.devopsTypeRestoreConfig ? undefined : original?.projectName,
        Pipelines: options.includePipelines ? 'included' : 'left out',
      };
      return change(recover, { input }, { ...order.changeSpec, facts, outcome });
    },
  },
};
