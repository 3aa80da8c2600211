import type { Workload } from '../base/model';
import { stableUuid } from '../base/random';
import { defineState } from '../base/state';
import { workloadNamed } from './workloads';

export const vmDiskId = ({ id }: Workload, index: number) => stableUuid('vm disk', id, String(index));

/** The ids of the disks that backups leave out. */
export const excludedDisks = defineState(
  'excluded disks',
  (world) => new Set([vmDiskId(workloadNamed(world, 'crm-01'), 1)]),
);
