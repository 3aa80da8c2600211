import { usageError } from '#core/base/errors';
import { isUuid } from '#core/base/ids';
import { change } from '#core/model/action';
import type { Recovery } from '../../declaration/recovery';
import { clusterRequest } from '../../kit/cluster';
import { recoveryJob } from '../../kit/cluster-recovery';
import { copyOf } from '../../kit/vms';
import type { OPTIONS } from './index';

// It takes the VM's id, and the snapshot's in the config.
const exportCopy = clusterRequest('exportProxmoxVmSnapshot', 'ExportProxmoxVmSnapshotInput!');

function idFrom(flag: string, text: string | undefined): string {
  if (text !== undefined && isUuid(text)) return text;
  throw usageError(
    text === undefined ? `${flag} is required to export a Proxmox VM.` : `${flag}: "${text}" is not an id.`,
    'The API lists no Proxmox nodes or networks. Take their ids from the console.',
  );
}

export const recovery: Recovery<typeof OPTIONS> = {
  export: {
    reserved: ['nodeId', 'networkId', 'vmName', 'powerOn'],
    hasOnlySchema: true,
    async plan(order) {
      const { workload, inputs } = order;
      const [nodeId, networkId] = [
        idFrom('--node-id', inputs.nodeId),
        idFrom('--network-id', inputs.networkId),
      ];
      const snapshot = await order.snapshot();
      const { name, powerOn, changeSpec } = copyOf({ workload, inputs }, snapshot);
      const config = { snapshotId: snapshot.id, nodeId, networkId, vmName: name, powerOn };
      const job = await recoveryJob(order, {
        facts: { ...changeSpec.facts, Host: nodeId, Network: networkId },
        warnings: powerOn ? ['The copy may take the IP address of the original.'] : [],
      });
      return change(exportCopy, { input: { id: workload.id, config } }, job);
    },
  },
};
