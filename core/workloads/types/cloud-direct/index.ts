import { recoveredBy } from '../../declaration/recovery';
import type { WorkloadType } from '../../declaration/workload-type';
import { host, path } from '../../kit/options';

export const OPTIONS = { restore: {}, export: { host, path } };

export default [
  {
    objectType: 'CLOUD_DIRECT_NAS_SHARE',
    word: 'ncd-share',
    label: 'NCD share',
    category: 'data_center',
    area: ['ncd/shares', 'NAS Cloud Direct shares'],
    containers: { logical: 'CloudDirectNasNamespace CloudDirectNasSystem' },
    backup: async (order) => (await import('./backup')).backUp(order),
    files: async () => (await import('./recovery')).files,
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery, [
      'workload restore instrument-data --snapshot latest --yes --wait',
    ]),
  },
] satisfies WorkloadType[];
