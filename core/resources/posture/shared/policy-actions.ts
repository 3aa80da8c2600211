import { unnamedResult } from '#core/engine/jobs/job';
import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import {
  change,
  defineAction,
  defineUntargetedAction,
  mutation,
  opaque,
  str,
  type Session,
  asSent,
} from '#core/model';
import { applyInputs, DRAFT_INPUTS, draftOf, reviewOf, type Draft } from './draft';
import { kindFacts, kindInputs, typeInfoOf } from './kind';
import { labelsOf, policies, readPolicy, type PolicyRow } from './read';
import { suggestCondition } from './suggest';
import type { PolicyNoun } from './violations';

const createPolicy = mutation(
  'createSecurityPolicy',
  { input: 'CreateSecurityPolicyInput!' },
  { policyId: str },
);
const updatePolicy = mutation('updateSecurityPolicy', { input: 'UpdateDSPMPolicyInput!' }, opaque);
const deletePolicy = mutation(
  'deleteSecurityPolicy',
  { policyId: 'UUID!', policyType: 'PolicyType!', keepViolationsOpenArg: 'Boolean' },
  opaque,
);

const access = { anyOf: ['MANAGE_SECURITY_POLICIES', 'CONFIGURE_DATA_CLASS_GLOBAL'] } as const;

const STEPS = [
  { title: 'Details', inputs: ['name', 'description', 'category', 'severity'] },
  { title: 'Conditions', inputs: ['when', 'match', 'minHits', 'conditions'] },
  { title: 'Remediation', inputs: ['ticket', 'label'] },
] as const;

export function policyActions({ name: noun, types, examples = {} }: PolicyNoun) {
  const draftInputs = {
    ...DRAFT_INPUTS,
    when: { ...DRAFT_INPUTS.when, suggest: suggestCondition(types) },
  };

  async function checkName({ api }: Session, policyName: string) {
    if (policyName.trim() === '') throw usageError('A policy needs a name.');
    const rows = present(await api.send(policies, { policyTypes: types, policyName }));
    if (rows.some(({ policy }) => policy?.name === policyName))
      throw usageError(`There is already a policy "${policyName}".`, 'Choose another name.');
  }

  async function current(session: Session, row: PolicyRow) {
    const policy = await readPolicy(session, types, row.policy?.policyId ?? '');
    if (!policy) throw new RsctlError('not-found', `The policy ${row.policy?.name} is gone.`);
    return policy;
  }

  async function creation(session: Session, draft: Draft, labels: Map<string, string>, facts = {}) {
    if (!draft.filter)
      throw usageError(
        'A policy needs a condition.',
        `Give --when or --conditions. See: rsctl ${noun} conditions`,
      );
    await checkName(session, draft.policyName);
    return change(
      createPolicy,
      { input: asSent(draft) },
      {
        summary: `Create the policy ${draft.policyName}`,
        target: { id: null, name: draft.policyName },
        facts: { ...reviewOf(draft, labels), ...facts },
        outcome(reply) {
          if (!reply?.policyId) throw unnamedResult('policy');
          return { data: { id: reply.policyId } };
        },
      },
    );
  }

  const { type: typeInput, provider: providerInput } = kindInputs(types);
  const hasKinds = types.length > 1;

  const create = defineUntargetedAction({
    summary: 'Create a policy from conditions',
    examples: examples.create,
    risk: 'disruptive',
    access,
    steps: hasKinds
      ? [{ ...STEPS[0], inputs: [...STEPS[0].inputs, 'type', 'provider'] }, STEPS[1], STEPS[2]]
      : STEPS,
    inputs: {
      name: { type: 'text', required: true, positional: true, help: "The policy's name" },
      ...typeInput,
      ...providerInput,
      ...draftInputs,
      severity: { ...DRAFT_INPUTS.severity, required: true },
      category: { ...DRAFT_INPUTS.category, required: true },
    },
    async plan(session, inputs) {
      const labels = new Map<string, string>();
      const { name: policyName, type: policyType = types[0], provider } = inputs;
      const policyTypeInfo = typeInfoOf(policyType, provider);
      const blank = { policyName, policyType, policyTypeInfo, description: '', automationRules: [] };
      const draft = await applyInputs(session, blank, inputs, labels);
      return creation(session, draft, labels, hasKinds ? kindFacts(policyType, provider) : {});
    },
  });

  const duplicate = defineAction<PolicyRow>()({
    summary: 'Copy a policy, with any changes',
    examples: examples.duplicate,
    risk: 'disruptive',
    access,
    steps: STEPS,
    targets: 'one',
    inputs: { name: { type: 'text', required: true, help: "The copy's name" }, ...draftInputs },
    async plan(session, row, inputs) {
      const policy = await current(session, row);
      const labels = labelsOf(policy);
      const draft = await applyInputs(
        session,
        { ...draftOf(policy), policyName: inputs.name },
        inputs,
        labels,
      );
      return creation(session, draft, labels);
    },
  });

  const edit = defineAction<PolicyRow>()({
    summary: 'Change a custom policy; what is not given stays',
    examples: examples.edit,
    risk: 'disruptive',
    access,
    steps: STEPS,
    targets: 'one',
    inputs: {
      name: { type: 'text', help: 'A new name' },
      ...draftInputs,
      enabled: { type: 'boolean', negatable: true, help: 'Whether the policy is checked' },
    },
    refuses: ({ policy }) =>
      policy?.isPredefined ? 'it is predefined. Duplicate it, and edit the copy.' : undefined,
    async plan(session, row, inputs) {
      const policy = await current(session, row);
      const { policyId = '', isEnabled: wasEnabled } = policy;
      const labels = labelsOf(policy);
      const before = draftOf(policy);
      const draft = await applyInputs(
        session,
        { ...before, policyName: inputs.name ?? before.policyName },
        inputs,
        labels,
      );
      const isEnabled = inputs.enabled ?? wasEnabled;
      const stateOf = (one: Draft, enabled: unknown, known = labels): Record<string, string> => ({
        ...reviewOf(one, known),
        Enabled: enabled ? 'yes' : 'no',
      });
      const key = (one: Draft, enabled: unknown) => JSON.stringify(stateOf(one, enabled, new Map()));
      if (key(draft, isEnabled) === key(before, wasEnabled))
        return { unchanged: `${policy.name} is already as asked.` };
      if (draft.policyName !== before.policyName) await checkName(session, draft.policyName);
      const old = stateOf(before, wasEnabled);
      const facts = Object.entries(stateOf(draft, isEnabled)).map(
        ([label, now]) => [label, now === old[label] ? now : `${now} (was: ${old[label]})`] as const,
      );
      // Without the last key, a threshold that is left out would stay.
      const input = {
        ...draft,
        policyId,
        isEnabled,
        forceUpdateThresholdFilter: inputs.minHits !== undefined,
      };
      return change(
        updatePolicy,
        { input: asSent(input) },
        {
          summary: `Change the policy ${policy.name}`,
          facts: Object.fromEntries(facts),
          warnings: ['The console may close violations when their policy changes or is turned off.'],
          verify: {
            shows: async (after) => {
              const saved = await readPolicy(after, types, policyId ?? '');
              return !!saved && key(draftOf(saved), saved.isEnabled) === key(draft, isEnabled);
            },
            lookWith: `${noun} get ${policyId}`,
          },
        },
      );
    },
  });

  const remove = defineAction<PolicyRow>()({
    summary: 'Delete custom policies',
    examples: examples.delete,
    risk: 'destructive',
    access,
    inputs: { closeViolations: { type: 'boolean', help: 'Also close their violations' } },
    refuses: ({ policy }) => (policy?.isPredefined ? 'it is predefined.' : undefined),
    plan(_, { policy }, { closeViolations }) {
      const policyId = policy?.policyId ?? '';
      return change(
        deletePolicy,
        {
          policyId,
          policyType: asSent(policy?.policyType ?? types[0]),
          keepViolationsOpenArg: !closeViolations,
        },
        {
          summary: `Delete the policy ${policy?.name}`,
          facts: { Violations: closeViolations ? 'are closed' : 'stay open' },
          verify: {
            shows: async (after) => !(await readPolicy(after, types, policyId)),
            lookWith: `${noun} list`,
          },
        },
      );
    },
  });

  return { create, duplicate, edit, delete: remove };
}
