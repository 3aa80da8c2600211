import { readIdentity } from '#core/accounts/identity';
import { bool, change, defineSingleton, defineSummary, defineUntargetedAction } from '#core/model';
import { mutation, num, opaque, query, type ReplyOf, type Session } from '#core/model';
import { checkEmail, differences, given, requireSome } from './people/shared';

const configuration = query(
  'tprConfiguration',
  { orgId: 'String!' },
  {
    isTprEnabled: bool,
    staticQuorumRequirement: num,
    requestTimeoutHours: num,
    reminderHours: num,
    executionMaxTimeoutHours: num,
  },
);
const updateConfiguration = mutation(
  'updateTprConfiguration',
  { input: 'UpdateTprConfigurationInput!' },
  opaque,
);
const enableQuorum = mutation('enableTprOrg', { input: 'EnableTprOrgInput!' }, opaque);
const disableQuorum = mutation('disableTprOrg', { input: 'DisableTprOrgInput!' }, opaque);

type Configuration = ReplyOf<typeof configuration>;

const target = { id: null, name: 'Quorum authorization' };
const switching = { anyOf: ['MANAGE_TPR_ENABLEMENT'] } as const;

async function read(session: Session) {
  const orgId = given((await readIdentity(session)).orgId, 'your organization');
  return { orgId, ...given(await session.api.send(configuration, { orgId }), 'the quorum settings') };
}

const showing = (check: (now: Configuration) => boolean) => ({
  shows: async (after: Session) => check(await read(after)),
  lookWith: 'quorum get',
});
const settingsOf = (now: Configuration) => ({
  approvals: now.staticQuorumRequirement,
  expiryHours: now.requestTimeoutHours,
  reminderHours: now.reminderHours,
  executionHours: now.executionMaxTimeoutHours,
});

const set = defineUntargetedAction({
  summary: 'Change some values and keep the rest',
  examples: ['quorum set --expiry-hours 72 --yes'],
  risk: 'disruptive',
  access: { anyOf: ['MANAGE_TPR_CONFIGURATION'] },
  inputs: {
    approvals: { type: 'integer', min: 1, max: 100, help: 'Approvals that the built-in policies need' },
    expiryHours: { type: 'integer', min: 1, max: 8760, help: 'Hours until an idle request expires' },
    reminderHours: { type: 'integer', min: 0, max: 8760, help: 'Hours before that to send a reminder' },
    executionHours: {
      type: 'integer',
      min: 1,
      max: 8760,
      help: 'Most hours that an approved request may wait',
    },
  },
  async plan(session, inputs) {
    requireSome(inputs);
    const old = await read(session);
    const before = settingsOf(old);
    const next = {
      approvals: inputs.approvals ?? before.approvals,
      expiryHours: inputs.expiryHours ?? before.expiryHours,
      reminderHours: inputs.reminderHours ?? before.reminderHours,
      executionHours: inputs.executionHours ?? before.executionHours,
    };
    const facts = differences(before, next);
    if (Object.keys(facts).length === 0) return { unchanged: 'It is already set so.', target };
    return change(
      updateConfiguration,
      {
        input: {
          organizationId: old.orgId,
          staticQuorumApprovalsRequirement: next.approvals,
          requestTimeoutHours: next.expiryHours,
          reminderHours: next.reminderHours,
          executionMaxTimeoutHours: next.executionHours,
        },
      },
      {
        summary: 'Change the quorum settings',
        target,
        facts,
        warnings:
          (next.approvals ?? 0) > (before.approvals ?? 0)
            ? ['With fewer approvers than that, no request can pass, not even one to undo this.']
            : [],
        verify: showing((now) => Object.keys(differences(settingsOf(now), next)).length === 0),
      },
    );
  },
});

const enable = defineUntargetedAction({
  summary: 'Have guarded changes wait for approval',
  examples: ['quorum disable --yes && rsctl quorum enable --admin lee@acme.example --yes'],
  risk: 'destructive',
  access: switching,
  inputs: { admin: { type: 'text', required: true, help: 'The email address of its new administrator' } },
  async plan(session, { admin }) {
    const { orgId, isTprEnabled } = await read(session);
    if (isTprEnabled) return { unchanged: 'It is already on.', target };
    return change(
      enableQuorum,
      { input: { organizationId: orgId, newTprAdminEmail: checkEmail(admin) } },
      {
        summary: 'Turn on quorum authorization',
        target,
        facts: { Administrator: admin },
        warnings: ['Turning it off again needs approval, so check that address.'],
        verify: showing((now) => now.isTprEnabled === true),
      },
    );
  },
});

const disable = defineUntargetedAction({
  summary: 'Let guarded changes run unapproved',
  examples: ['quorum disable --yes'],
  risk: 'destructive',
  access: switching,
  async plan(session) {
    const { orgId, isTprEnabled } = await read(session);
    if (isTprEnabled === false) return { unchanged: 'It is already off.', target };
    return change(
      disableQuorum,
      { input: { organizationId: orgId } },
      {
        summary: 'Turn off quorum authorization',
        target,
        warnings: ['One person can then delete snapshots or shorten retention alone.'],
        verify: showing((now) => now.isTprEnabled === false),
      },
    );
  },
});

export default defineSingleton({
  name: 'quorum',
  title: 'Quorum authorization',
  room: 'settings',
  summary: 'Whether risky changes wait for a second person',
  route: 'settings/quorum_authorization',
  defaultVerb: 'get',
  views: {
    get: defineSummary<Configuration>()({
      summary: 'Whether it is on, and how long requests last',
      examples: ['quorum get'],
      access: 'quorumConfiguration',
      load: (session) => read(session),
      fields: {
        isEnabled: { kind: 'boolean', value: (now) => now.isTprEnabled },
        approvals: { kind: 'number', value: (now) => now.staticQuorumRequirement },
        expiryHours: { kind: 'number', value: (now) => now.requestTimeoutHours },
        reminderHours: { kind: 'number', value: (now) => now.reminderHours },
        executionHours: { kind: 'number', value: (now) => now.executionMaxTimeoutHours },
      },
    }),
  },
  actions: { set, enable, disable },
});
