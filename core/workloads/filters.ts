import { idsOf, type Item } from '#core/model/input';
import { objectTypesFor, workloadType } from './registry';
import { WORKLOAD } from './workload';

/** The flags that choose among workloads of one name. */
export const workloadScope = {
  cluster: { type: 'reference', to: 'cluster', many: true, help: 'Only on this cluster' },
  type: { type: 'choice', of: workloadType, many: true, help: 'Only this workload type' },
} as const;

/** A workload as the argument of a verb, with the flags that narrow its name. */
export const workloadArgument = {
  workload: {
    type: 'reference',
    to: WORKLOAD,
    positional: true,
    required: true,
    narrowBy: { cluster: 'cluster', type: 'type' },
    help: 'The workload: a name, an id or a console URL',
  },
  ...workloadScope,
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
