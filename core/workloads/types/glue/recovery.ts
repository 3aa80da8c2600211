import { usageError } from '#core/base/errors';
import { mutation } from '#core/console/api/operation';
import { change } from '#core/model/action';
import type { Recovery } from '../../declaration/recovery';
import { outcome, started, type OPTIONS } from '.';

const recover = mutation(
  'recoverGlueIcebergTableSnapshot',
  { input: 'RecoverGlueIcebergTableSnapshotInput!' },
  started,
);

export const recovery: Recovery<typeof OPTIONS> = {
  restore: {
    optionsAt: 'input',
    reserved: ['sourceTableId', 'inPlace', 'exportToExistingTable', 'exportToNewTable'],
    hasOnlySchema: true,
    async plan(order) {
      const { workload, inputs, changeSpec } = order;
      const branchName = inputs.branch?.trim();
      // The console reads an empty name as main.
      if (branchName === '') throw usageError('--branch is empty.', 'Leave it out to write to main.');
      const input = {
        sourceTableId: workload.id,
        snapshotId: (await order.snapshot()).id,
        inPlace: { branchName },
      };
      const facts = { Replaces: `the branch ${branchName ?? 'main'} of ${workload.name}` };
      return change(recover, { input }, { ...changeSpec, facts, outcome });
    },
  },
};
