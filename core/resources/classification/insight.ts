import { RsctlError } from '#core/base/errors';
import {
  bool,
  change,
  defineEnum,
  defineResource,
  defineUntargetedAction,
  mutation,
  pagedQuery,
  str,
} from '#core/model';
import type { NodeOf } from '#core/model';

const priority = defineEnum(
  'insight priority',
  { CRITICAL: 'critical', HIGH: 'warning', MEDIUM: {}, LOW: {} },
  'NotificationPriority',
);

const insights = pagedQuery(
  'entityInsights',
  { filter: 'ListEntityInsightsFilterInput' },
  { id: str, message: str, priority: str, application: str, createdAt: str, resourceId: str, isRead: bool },
);
const setState = mutation(
  'updateInsightState',
  { input: 'UpdateInsightStateInput!' },
  { isInsightDismissed: bool },
);

// By id, since a dismissed insight may no longer be listed.
const switchTo = (isDismissed: boolean, verb: string, example: string) =>
  defineUntargetedAction({
    summary: `${verb} an insight`,
    examples: [example],
    risk: 'reversible',
    inputs: {
      id: {
        type: 'text',
        required: true,
        positional: true,
        pickFrom: { resource: 'insight' },
        help: "The insight's id",
      },
    },
    plan: (_, { id }) =>
      change(
        setState,
        { input: { insightId: id, isDismissed } },
        {
          summary: `${verb} the insight ${id}`,
          target: { id, name: id },
          outcome(reply) {
            if (reply?.isInsightDismissed === isDismissed) return {};
            throw new RsctlError('failed', 'The console left the insight as it was.');
          },
        },
      ),
  });

export default defineResource<NodeOf<typeof insights>>()({
  name: 'insight',
  room: 'classification',
  summary: 'What the console noticed about identities and sensitive objects',
  examples: ['insight list', 'insight get 5c1e0000-0000-4000-8000-000000000001'],
  filters: {
    workload: { type: 'reference', to: 'workload', help: 'Only about this workload' },
    sid: { type: 'text', help: 'Only about the identity with this security identifier' },
    policy: { type: 'reference', to: 'classification-policy', help: 'Only under this policy' },
  },
  list: ({ api }, { filters: { workload, sid, policy } }) =>
    api.pages(insights, { filter: { snappableFid: workload?.id, sid, policyId: policy?.id } }),
  fields: {
    id: (one) => one.id,
    name: { label: 'Insight', value: (one) => one.message },
    priority: { kind: 'enum', of: priority, value: (one) => one.priority },
    area: { kind: 'enum', value: (one) => one.application },
    objectId: (one) => one.resourceId || null,
    isRead: { kind: 'boolean', value: (one) => one.isRead },
    createdAt: { kind: 'time', value: (one) => one.createdAt },
  },
  columns: ['name', 'priority', 'createdAt', 'id'],
  actions: {
    dismiss: switchTo(true, 'Dismiss', 'insight dismiss 5c1e0000-0000-4000-8000-000000000001'),
    reopen: switchTo(false, 'Reopen', 'insight reopen 5c1e0000-0000-4000-8000-000000000003'),
  },
});
