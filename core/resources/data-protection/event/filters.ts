import { workloadLocation } from '#core/workloads/filters';

/** What the event log and the audit log can both be narrowed by. */
export const logFilters = {
  workload: {
    type: 'reference',
    to: 'workload',
    many: true,
    narrowBy: { cluster: 'cluster', location: 'location' },
    help: 'Only of this workload',
  },
  cluster: { type: 'reference', to: 'cluster', many: true, help: 'Only on this cluster' },
  location: { ...workloadLocation, goesWith: 'workload' },
  search: { type: 'text', help: 'Only those that mention this' },
} as const;
