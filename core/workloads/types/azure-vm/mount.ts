import { pagedQuery, query } from '#core/console/api/operation';
import { bool, named, str } from '#core/console/api/shape';
import type { DestinationQuery } from '../../declaration/recovery';
import { known } from '../../kit/cloud-copies';
import { diskMount } from '../../kit/cloud-mounts';
import { identified } from '../../kit/destinations';

const source = query(
  'hierarchyObject',
  { fid: 'UUID!' },
  {
    '... on AzureNativeVirtualMachine': {
      region: str,
      attachedManagedDisks: [named],
      attachmentSpecs: [{ managedDiskId: str, isExcludedFromSnapshot: bool }],
    },
  },
);

const all = pagedQuery(
  'azureNativeVirtualMachines',
  {},
  { ...named, isRelic: bool, region: str, azureResourceGroup: { name: str } },
);

/** A snapshot becomes a disk only in its own region. */
export async function instances({ session: { api }, workload }: DestinationQuery) {
  const region = known(workload, 'region', (await api.send(source, { fid: workload.id }))?.region);
  const near = (await api.all(all, {})).filter((one) => !one.isRelic && one.region === region);
  return identified(
    near.map((one) => ({ id: one.id, name: one.name, location: one.azureResourceGroup?.name })),
  );
}

export const mount = diskMount('AZURE_VIRTUAL_MACHINE', async ({ session, workload }) => {
  const original = await session.api.send(source, { fid: workload.id });
  const excluded = original?.attachmentSpecs?.filter((spec) => spec.isExcludedFromSnapshot) ?? [];
  return identified(original?.attachedManagedDisks ?? []).filter(
    ({ id }) => !excluded.some((spec) => spec.managedDiskId === id),
  );
});
