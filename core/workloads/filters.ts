import { sameName } from '#core/base/choose';
import { idsOf, type Item } from '#core/model/input';
import { objectTypesFor, workloadType } from './registry';
import { WORKLOAD, type Workload } from './workload';

/** The flags that choose among workloads of one name. */
export const workloadScope = {
  cluster: { type: 'reference', to: 'cluster', many: true, help: 'Only on this cluster' },
  type: {
    type: 'choice',
    of: workloadType,
    many: true,
    headers: ['Object Type', 'Workload Type', 'Snappable Type'],
    help: 'Only this workload type',
  },
} as const;

export const workloadLocation = {
  type: 'text',
  headers: ['Object Location', 'Physical Location'],
  help: 'Only at this location, such as a host, instance or vCenter',
} as const;

/** Whether a workload is at the location, if one is given. Part of one does not fit: it may be another's whole. */
export const isAt = (location: string | undefined) => (workload: Workload) =>
  location === undefined || sameName(workload.reported.location ?? '', location);

/** A workload as the argument of a verb, with the flags that narrow its name. */
export const workloadArgument = {
  workload: {
    type: 'reference',
    to: WORKLOAD,
    positional: true,
    required: true,
    narrowBy: { cluster: 'cluster', type: 'type', location: 'location' },
    help: 'The workload: a name, an id or a console URL',
  },
  ...workloadScope,
  location: { ...workloadLocation, goesWith: 'workload' },
} as const;

/** How the reporting copy is asked for each state. */
export const STATE_FILTERS = {
  active: { objectState: ['ACTIVE'], isLocal: true },
  relic: { objectState: ['RELIC'] },
  replica: { isLocal: false },
} as const;

/** The reporting copy's filter for `--cluster`, `--sla` and `--type`. */
export const scopeFilter = ({ cluster, sla, type }: { cluster?: Item[]; sla?: Item[]; type?: string[] }) => ({
  cluster: cluster && { id: idsOf(cluster) },
  slaDomain: sla && { id: idsOf(sla) },
  objectType: objectTypesFor(type),
});
