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
    '... on GcpNativeGceInstance': {
      region: str,
      attachedDisks: [{ diskId: str, diskName: str, isExcluded: bool }],
    },
  },
);

const all = pagedQuery('gcpNativeGceInstances', {}, { ...named, isRelic: bool, region: str, zone: str });

/** A snapshot becomes a disk only in its own region. */
export async function instances({ session: { api }, workload }: DestinationQuery) {
  const region = known(workload, 'region', (await api.send(source, { fid: workload.id }))?.region);
  const near = (await api.all(all, {})).filter((one) => !one.isRelic && one.region === region);
  return identified(near.map((one) => ({ id: one.id, name: one.name, location: one.zone })));
}

export const mount = diskMount('GCP_GCE_INSTANCE', async ({ session, workload }) => {
  const original = await session.api.send(source, { fid: workload.id });
  const held = original?.attachedDisks?.filter((disk) => !disk.isExcluded) ?? [];
  return identified(held.map((disk) => ({ id: disk.diskId, name: disk.diskName })));
});
