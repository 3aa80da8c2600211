import { usageError } from '#core/base/errors';
import { change, defineAction, defineResource, mutation, opaque, type Session } from '#core/model';
import { digestById, idOf, listingOf, readDigests, recipientsOf, type Digest } from './email-digest/read';
import { create, edit } from './email-digest/write';

const deleteDigests = mutation(
  'deleteDistributionListDigestBatch',
  { input: 'DeleteDistributionListDigestBatchInput!' },
  opaque,
);
const deleteOwn = mutation('deleteEventDigest', { input: 'DeleteEventDigestInput!' }, opaque);

export default defineResource<Digest>()({
  name: 'email-digest',
  room: 'settings',
  summary: 'Events that are emailed to distribution lists and users',
  examples: [
    'email-digest list',
    'email-digest list --user owner@acme.example',
    'email-digest get critical-now',
  ],
  access: 'emailSettings',
  route: 'settings/notifications/emails',
  isId: (text) => /^(\S+:)?\d+$/.test(text),
  filters: {
    user: { type: 'reference', to: 'user', help: "This user's own, not those of distribution lists" },
  },
  narrowBy: ['user'],
  list: (session, { filters }) => readDigests(session, filters.user?.id),
  get: digestById,
  fields: {
    id: idOf,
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
      inputs: {
        withOthers: { type: 'boolean', help: "For a user's own digest: delete that user's others too" },
      },
      unused: (one) => Promise.resolve(one.userId ? [] : ['withOthers']),
      async plan(session, one, { withOthers }) {
        const { userId, digestId, digestName } = one;
        const others = (userId ? await readDigests(session, userId) : [])
          .filter((other) => other.digestId !== digestId)
          .map((other) => other.digestName)
          .join(', ');
        if (others && !withOthers)
          throw usageError(
            `The console deletes all of a user's digests at once, and this user also has: ${others}.`,
            'Add --with-others to delete them all.',
          );
        const review = {
          summary: `Delete the email digest ${digestName}`,
          facts: {
            Recipients: recipientsOf(one).join(', ') || undefined,
            'Also deleted': others || undefined,
          },
          verify: {
            shows: async (after: Session) =>
              !(await readDigests(after, userId)).some((now) => now.digestId === digestId),
            lookWith: listingOf(one),
          },
        };
        return userId
          ? change(deleteOwn, { input: { recipientUserIds: [userId] } }, review)
          : change(deleteDigests, { input: { digestIds: [digestId] } }, review);
      },
    }),
  },
});
