import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { change, defineAction, flow, mutation, opaque, type Session } from '#core/model';
import type { Stage } from '#core/model/action';
import { accountIdsOf, findAccounts } from './accounts';
import { access, accountInputs, assigning, refusesChange } from './actions';
import { hasLabels, rulesOf, type Rule } from './rules';

const updateTagRule = mutation(
  'updateCloudNativeTagRule',
  { input: 'UpdateCloudNativeTagRuleInput!' },
  opaque,
);
const updateLabelRule = mutation(
  'updateCloudNativeLabelRule',
  { input: 'UpdateCloudNativeLabelRuleInput!' },
  opaque,
);

const accountsOf = (rule: Rule) =>
  rule.applyToAllCloudAccounts ? undefined : present(rule.cloudNativeAccounts);
type Accounts = ReturnType<typeof accountsOf>;
const keyOf = (accounts: Accounts) =>
  accounts
    ?.map(({ id }) => id)
    .sort()
    .join();
const namesOf = (accounts: Accounts) => accounts?.map(({ name }) => name).join(', ') ?? 'all';
const fromTo = (was: string | null | undefined, is: string | null | undefined) =>
  was === is ? undefined : `${was} -> ${is}`;

export const edit = defineAction<Rule>()({
  summary: 'Change the name, accounts or SLA domain of a tag rule',
  examples: [
    'tag-rule edit dev-machines --name developers --all-accounts --yes',
    'tag-rule edit labelled-for-backup --name labelled --sla Silver --yes',
  ],
  targets: 'one',
  risk: 'disruptive',
  access,
  inputs: {
    name: { type: 'text', help: "The rule's name" },
    sla: { type: 'reference', to: 'sla', help: 'The SLA domain that matching workloads get' },
    ...accountInputs,
  },
  refuses: refusesChange,
  async plan(session, rule, { name: newName, sla, account, allAccounts }) {
    if (allAccounts && account) throw usageError('Give either --account or --all-accounts.');
    if (!(newName ?? sla ?? account ?? allAccounts))
      throw usageError('Nothing to change.', 'Give --name, --sla, --account or --all-accounts.');
    const { id, type } = rule;
    const name = newName ?? rule.name ?? '';
    const before = accountsOf(rule);
    const accounts = allAccounts ? undefined : account ? await findAccounts(session, type, account) : before;
    // The request restates the accounts, so an empty list would take them all away.
    if (accounts?.length === 0)
      throw usageError(`The console names no account for ${rule.name}.`, 'Give --account or --all-accounts.');
    const isAsAsked = (now?: Rule) => now?.name === name && keyOf(accountsOf(now)) === keyOf(accounts);
    const summary = `Edit the tag rule ${rule.name}`;
    const input = {
      applyToAllCloudAccounts: !accounts,
      cloudNativeAccountIds:
        accounts &&
        accountIdsOf(
          type,
          accounts.map((one) => one.id),
        ),
    };
    const verify = {
      shows: async (after: Session) => isAsAsked((await rulesOf(after, type)).find((one) => one.id === id)),
      lookWith: 'tag-rule list',
    };
    const update: Stage = {
      summary: 'Set its name and accounts',
      async plan(planning) {
        if (isAsAsked(rule)) return { unchanged: 'Already as asked.' };
        if ((await rulesOf(planning, type)).some((other) => other.name === name && other.id !== id))
          throw usageError(`There is already a rule "${name}" for this type.`, 'Choose another name.');
        return hasLabels(type)
          ? change(
              updateLabelRule,
              { input: { labelRuleId: id, labelRuleName: name, ...input } },
              { summary, verify },
            )
          : change(
              updateTagRule,
              { input: { tagRuleId: id, tagRuleName: name, ...input } },
              { summary, verify },
            );
      },
    };
    const isMoved = sla !== undefined && sla.id !== rule.effectiveSla?.id;
    const isNarrowed =
      accounts && (before?.some((was) => !accounts.some((one) => one.id === was.id)) ?? true);
    const spec = {
      summary,
      facts: {
        Name: fromTo(rule.name, name),
        Accounts: fromTo(namesOf(before), namesOf(accounts)),
        SLA: sla && fromTo(rule.effectiveSla?.name ?? 'none', sla.name),
      },
      warnings: present([
        isNarrowed &&
          'In the accounts that it leaves, workloads that only this rule protects are no longer backed up.',
        isMoved && 'Matching workloads that inherit their SLA move to this one.',
      ]),
    };
    return flow(
      session,
      spec,
      present([update, sla && (isMoved || session.isInMidFlow) && assigning(type, sla, id)]),
    );
  },
});
