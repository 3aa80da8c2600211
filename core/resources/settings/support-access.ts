import { readIdentity } from '#core/accounts/identity';
import { usageError } from '#core/base/errors';
import {
  change,
  defineAction,
  defineEnum,
  defineResource,
  defineUntargetedAction,
  mutation,
  num,
  opaque,
  pagedQuery,
  str,
  type NodeOf,
} from '#core/model';

const grants = pagedQuery(
  'supportUserAccesses',
  {},
  {
    id: num,
    accessStatus: str,
    ticketNumber: str,
    durationInHours: num,
    startTime: str,
    endTime: str,
    actualEndTime: str,
    impersonatedUser: { id: str, email: str },
    accessProviderUser: { email: str },
  },
);
const enableAccess = mutation('enableSupportUserAccess', { input: 'EnableSupportUserAccessInput!' }, opaque);
const disableAccess = mutation(
  'disableSupportUserAccess',
  { input: 'DisableSupportUserAccessInput!' },
  opaque,
);
const updateAccess = mutation('updateSupportUserAccess', { input: 'UpdateSupportUserAccessInput!' }, opaque);

type Grant = NodeOf<typeof grants>;

const status = defineEnum('support access status', {
  OPEN: { label: 'Open now', word: 'open', tone: 'warning' },
  CLOSED: 'muted',
  REVOKED: 'muted',
});
const statusOf = (grant: Grant) => grant.accessStatus?.replace('SUPPORT_ACCESS_STATUS_', '');
const hasEnded = (grant: Grant) => ['CLOSED', 'REVOKED'].includes(statusOf(grant) ?? '');
const access = { anyOf: ['ALLOW_SUPPORT_USER_SESSIONS', 'ALLOW_OWN_SUPPORT_USER_SESSIONS'] } as const;

const enable = defineUntargetedAction({
  summary: "Let the vendor's support act as a user for a while",
  examples: ['support-access enable --ticket 00481600 --hours 8 --yes'],
  risk: 'disruptive',
  access,
  inputs: {
    ticket: { type: 'text', required: true, help: 'The support case' },
    hours: { type: 'integer', min: 1, max: 8760, default: '24', help: 'For how long' },
    user: { type: 'reference', to: 'user', help: 'Whom support acts as; you by default' },
  },
  async plan(session, { ticket, hours, user }) {
    const me = user ? undefined : await readIdentity(session);
    const [id, name] = [user?.id ?? me?.userId, user?.name ?? me?.user];
    if (!id) throw usageError('The console did not say who you are.', 'Name a user with --user.');
    const earlier = (await session.api.all(grants, {})).map((grant) => grant.id);
    return change(
      enableAccess,
      { input: { ticketNumber: ticket, durationInHours: hours, impersonatedUserId: id } },
      {
        summary: `Let support act as ${name ?? id} for ${hours} h`,
        target: { id: null, name: ticket },
        facts: { Ticket: ticket },
        verify: {
          async shows({ api }) {
            const opened = (await api.all(grants, {})).find(
              (one) => !earlier.includes(one.id) && one.ticketNumber === ticket,
            );
            return !!opened && { data: { id: String(opened.id) } };
          },
          lookWith: 'support-access list',
        },
      },
    );
  },
});

const extend = defineAction<Grant>()({
  summary: "Lengthen support's access",
  examples: ['support-access extend 00481516 --hours 120 --yes'],
  targets: 'one',
  risk: 'disruptive',
  access,
  refuses: (grant) => (hasEnded(grant) ? 'this access has ended.' : undefined),
  inputs: { hours: { type: 'integer', min: 1, max: 8760, required: true, help: 'Its new length in all' } },
  plan(_, { id, impersonatedUser: user, durationInHours, endTime }, { hours }) {
    if (hours === durationInHours) return { unchanged: `It lasts ${hours} h already.` };
    if (hours < (durationInHours ?? 0))
      throw usageError(`It lasts ${durationInHours} h already, and --hours is its new length in all.`);
    return change(
      updateAccess,
      { input: { id, impersonatedUserId: user?.id, newDurationInHours: hours } },
      {
        summary: `Let support act as ${user?.email ?? 'its user'} for ${hours} h, not ${durationInHours} h`,
        verify: {
          shows: async ({ api }) =>
            (await api.all(grants, {})).some(
              (one) => one.id === id && Date.parse(one.endTime ?? '') > Date.parse(endTime ?? ''),
            ),
          lookWith: 'support-access list',
        },
      },
    );
  },
});

const disable = defineAction<Grant>()({
  summary: "End support's access now",
  examples: ['support-access disable 00481516'],
  risk: 'reversible',
  access,
  plan(_, grant) {
    if (hasEnded(grant)) return { unchanged: 'This access has ended already.' };
    return change(
      disableAccess,
      { input: { id: grant.id, impersonatedUserId: grant.impersonatedUser?.id } },
      {
        summary: `End support's access as ${grant.impersonatedUser?.email ?? 'its user'}`,
        verify: {
          shows: async ({ api }) =>
            (await api.all(grants, {})).every((one) => one.id !== grant.id || hasEnded(one)),
          lookWith: 'support-access list',
        },
      },
    );
  },
});

export default defineResource<Grant>()({
  name: 'support-access',
  title: 'Support access',
  room: 'settings',
  summary: "When the vendor's support may act as a user",
  examples: ['support-access list', 'support-access list --open', 'support-access get 00481516'],
  access: 'supportAccess',
  route: 'support_access',
  filters: { open: { type: 'boolean', help: 'Only those that have not ended' } },
  isId: (text) => /^\d+$/.test(text),
  // The API does not say how its status filter is spelled.
  list: async ({ api }, { filters }) =>
    (await api.all(grants, {})).filter((grant) => !filters.open || !hasEnded(grant)),
  fields: {
    id: (grant) => grant.id?.toString(),
    name: { label: 'Ticket', value: (grant) => grant.ticketNumber },
    status: { kind: 'enum', of: status, value: statusOf },
    user: (grant) => grant.impersonatedUser?.email,
    grantedBy: (grant) => grant.accessProviderUser?.email,
    startedAt: { kind: 'time', value: (grant) => grant.startTime },
    endsAt: { kind: 'time', value: (grant) => grant.actualEndTime ?? grant.endTime },
  },
  columns: ['name', 'status', 'user', 'endsAt', 'id'],
  actions: { enable, extend, disable },
});
