import { change, defineAction, defineResource, mutation, opaque } from '#core/model';
import { readDigests, recipientsOf, type Digest } from './email-digest/read';
import { create, edit } from './email-digest/write';

const deleteDigests = mutation(
  'deleteDistributionListDigestBatch',
  { input: 'DeleteDistributionListDigestBatchInput!' },
  opaque,
);

export default defineResource<Digest>()({
  name: 'email-digest',
  room: 'settings',
  summary: 'Events that are emailed to distribution lists',
  examples: ['email-digest list', 'email-digest get critical-now'],
  access: 'emailSettings',
  route: 'settings/notifications/emails',
  isId: (text) => /^\d+$/.test(text),
  list: (session) => readDigests(session),
  fields: {
    id: (one) => one.digestId?.toString(),
    name: (one) => one.digestName,
    recipients: { kind: 'list', value: recipientsOf },
    intervalSeconds: {
      kind: 'seconds',
      value: (one) => (one.isImmediate ? 0 : one.frequency && one.frequency * 3600),
      show: (one, { t }) => (one.isImmediate ? t('Immediately') : undefined),
    },
    severities: { kind: 'list', value: (one) => one.eventDigestConfig?.activitySeverity },
    hasEvents: { kind: 'boolean', label: 'Events', value: (one) => one.includeEvents },
    hasAudits: { kind: 'boolean', label: 'Audit', value: (one) => one.includeAudits },
    createdBy: (one) => one.creatorEmailAddress,
  },
  columns: ['name', 'recipients', 'intervalSeconds', 'severities'],
  actions: {
    create,
    edit,
    delete: defineAction<Digest>()({
      summary: 'Delete an email digest',
      examples: ['email-digest delete daily-summary --yes'],
      risk: 'destructive',
      access: 'emailSettingsManage',
      plan(_, one) {
        return change(
          deleteDigests,
          { input: { digestIds: [one.digestId] } },
          {
            summary: `Delete the email digest ${one.digestName}`,
            facts: { Recipients: recipientsOf(one).join(', ') },
            verify: {
              shows: async (after) =>
                !(await readDigests(after)).some(({ digestId }) => digestId === one.digestId),
              lookWith: 'email-digest list',
            },
          },
        );
      },
    }),
  },
});
