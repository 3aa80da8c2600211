/** What the event log and the audit log can both be narrowed by. */
export const logFilters = {
  workload: {
    type: 'reference',
    to: 'workload',
    many: true,
    narrowBy: { cluster: 'cluster' },
    help: 'Only of this workload',
  },
  cluster: { type: 'reference', to: 'cluster', many: true, help: 'Only on this cluster' },
  search: { type: 'text', help: 'Only those that mention this' },
} as const;
