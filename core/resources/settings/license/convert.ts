import { change, defineUntargetedAction, mutation, opaque } from '#core/model';

const upgrade = mutation('upgradeToRsc', {}, opaque);

export const convert = defineUntargetedAction({
  summary: 'Convert an older GPS account to Rubrik Security Cloud',
  examples: ['license convert --yes # exits 8'],
  risk: 'destructive',
  access: { anyOf: ['UPDATE_ACCOUNT_OWNERSHIP'] },
  plan({ origin }) {
    const { host } = new URL(origin);
    return change(
      upgrade,
      {},
      {
        summary: 'Convert this account to Rubrik Security Cloud',
        target: { id: null, name: 'account' },
        facts: { Account: host },
        warnings: ['This applies to the whole account, and no call undoes it.'],
        // The reply is empty, and no query tells a converted account from another.
        outcome: () => ({
          pending: true,
          message: 'The console accepted it, and does not say when it is done. Look with: rsctl license list',
        }),
      },
    );
  },
});
