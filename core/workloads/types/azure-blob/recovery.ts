import { usageError } from '#core/base/errors';
import { asSent, query } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { change } from '#core/model/action';
import type { Recovery, RecoveryOrder } from '../../declaration/recovery';
import { azureSubscriptions, factsOf, known } from '../../kit/cloud-copies';
import { cloudRequest, outcome } from '../../kit/cloud-vms';
import { objectChoice, overwriteWarning } from '../../kit/object-stores';
import type { OPTIONS } from '.';

const recover = cloudRequest(
  'startRecoverAzureNativeStorageAccountJob',
  'StartRecoverAzureNativeStorageAccountJobInput!',
);

const source = query(
  'hierarchyObject',
  { fid: 'UUID!' },
  { '... on AzureStorageAccount': { region: str, accessTier: str, azureResourceGroup: { name: str } } },
);

const common = {
  optionsAt: 'input',
  reserved: [
    'name',
    'destinationSubscriptionRubrikId',
    'objectKeys',
    'regexPatterns',
    'shouldRecoverFullStorageAccount',
  ],
  hasOnlySchema: true,
} as const;

/** With no name, the call writes to the original. */
async function recoverInto(
  order: RecoveryOrder<typeof OPTIONS.restore>,
  name?: string,
  subscription?: string,
) {
  const { session, workload, inputs, options } = order;
  const { keys, isWhole, fact } = objectChoice(inputs.item);
  const snapshotId = (await order.snapshot()).id;
  const original = await session.api.send(source, { fid: workload.id });
  // Only hot and cool can be written.
  const isCool = ['COOL', 'COLD', 'ARCHIVE'].includes(known(workload, 'access tier', original?.accessTier));
  const input = {
    snapshotId,
    name,
    destinationSubscriptionRubrikId: subscription,
    region: name ? asSent(known(workload, 'region', original?.region)) : undefined,
    resourceGroupName: name && known(workload, 'resource group', original?.azureResourceGroup?.name),
    tier: isCool ? ('COOL' as const) : ('HOT' as const),
    shouldExportTags: name !== undefined,
    shouldRecoverFullStorageAccount: isWhole,
    objectKeys: isWhole ? undefined : keys,
  };
  const place = name ?? workload.name;
  const shown = factsOf(input, options, {
    Region: 'region',
    'Resource group': 'resourceGroupName',
    Tier: 'tier',
  });
  const review = {
    facts: { 'Storage account': place, ...shown, Objects: fact },
    warnings: [overwriteWarning(place)],
  };
  return change(recover, { input }, { ...order.changeSpec, ...review, risk: 'destructive', outcome });
}

export const recovery: Recovery<typeof OPTIONS> = {
  destinations: { account: azureSubscriptions },
  restore: { ...common, plan: (order) => recoverInto(order) },
  export: {
    ...common,
    async plan(order) {
      const name = order.inputs.name?.trim() ?? '';
      if (!/^[a-z0-9]{3,24}$/.test(name))
        throw usageError(
          '--name must be a storage account, new or existing: 3 to 24 small letters and digits.',
        );
      if (name === order.workload.name)
        throw usageError(`--name: ${name} is the original.`, 'Overwrite it with workload restore.');
      return recoverInto(order, name, (await order.destination('account'))?.id);
    },
  },
};
