import { defineDashboard } from '#core/engine/dashboards/define';
import type { RawInputs } from '#core/model/input';
import { compliancePercent } from '#core/resources/data-protection/shared/counts';
import cdpVm from '../cdp-vm';

const vms = (filters: RawInputs = {}) => ({ resource: cdpVm, filters });
const failed = vms({ status: 'failed' });
const notReplicating = vms({ replication: 'failed' });

export const cdp = defineDashboard({
  summary: 'Whether continuous data protection is running',
  examples: ['gps cdp'],
  access: 'inventory',
  figures: {
    activePercent: {
      label: 'Active',
      kind: 'percent',
      opens: vms(),
      async load(_session, _once, count) {
        const [active, all] = await Promise.all([count(vms({ status: 'active' })), count(vms())]);
        return active === undefined || all === undefined ? null : compliancePercent(active, all - active);
      },
      tone: (percent) => (percent < 100 ? 'warning' : 'success'),
    },
    vms: { label: 'VMs', opens: vms() },
    failed: { opens: failed, tone: 'critical' },
    failedReplication: { opens: notReplicating, tone: 'critical' },
  },
  tables: {
    failedVms: { label: 'Failed', opens: failed, columns: ['name', 'lastSnapshotAt', 'ioFilter', 'cluster'] },
    unreplicatedVms: {
      label: 'Failed replication',
      opens: notReplicating,
      columns: ['name', 'cluster', 'replicationTarget'],
    },
  },
});
