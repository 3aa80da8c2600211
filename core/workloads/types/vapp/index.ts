import { RsctlError } from '#core/base/errors';
import { mutation } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { change } from '#core/model/action';
import { recoveredBy } from '../../declaration/recovery';
import type { WorkloadType } from '../../declaration/workload-type';
import { followRequest } from '../../kit/cluster';
import { powerOnOriginal } from '../../kit/options';

export const OPTIONS = { restore: { powerOn: powerOnOriginal } };

const start = mutation(
  'createVappSnapshots',
  { input: 'CreateVappSnapshotsInput!' },
  { responses: [{ id: str, errorMessage: str }] },
);

export default [
  {
    objectType: 'VcdVapp',
    word: 'vapp',
    label: 'Cloud Director vApp',
    area: ['vcd/vapps', 'Cloud Director vApps'],
    category: 'data_center',
    containers: { logical: 'Vcd VcdOrg VcdOrgVdc VcdVapp' },
    async backup({ session, workload, type, slaId, changeSpec }) {
      const follow = await followRequest(session, workload, type, 'BACKUP');
      return change(
        start,
        { input: { inputs: [{ id: workload.id, config: { slaId } }] } },
        {
          ...changeSpec,
          outcome({ responses }) {
            const { id, errorMessage } = responses?.[0] ?? {};
            if (errorMessage) throw new RsctlError('failed', errorMessage);
            return follow({ id });
          },
        },
      );
    },
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery, [
      'workload restore tenant-vapp --snapshot latest --yes',
    ]),
  },
] satisfies WorkloadType[];
