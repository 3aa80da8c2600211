import { ACCOUNT } from '../../auth/users';
import { connection, definePart, defineState, found, invalid, requires, type PageArguments } from '../../kit';
import { accountPairs, externalClusters, pairWith } from '../../estate/account-pairs';

const STATE = 'demo-pairing';
const asked = defineState('account-pair-requests', () => new Set<string>());

export default definePart({
  queries: {
    crossAccountPairs(args: PageArguments, context) {
      requires(context, 'VIEW_CROSS_ACCOUNT_PAIR');
      return connection(accountPairs(context.world), args);
    },
    allCrossAccountClusters: (args: PageArguments, { world }) => connection(externalClusters(world), args),
  },
  mutations: {
    createCrossAccountRegOauthPayload({ input }: { input: { fqdn: string } }, context) {
      requires(context, 'CREATE_CROSS_ACCOUNT_PAIR');
      asked(context.world).add(input.fqdn);
      const oauthPayload = {
        clientId: 'cross-account',
        codeChallenge: context.newId(),
        codeChallengeMethod: 'S256',
        redirectUri: `https://${ACCOUNT.name}.console.example/cross_account_pairing`,
        responseType: 'code',
        scope: 'pairing',
        state: STATE,
      };
      return { oauthPayload };
    },
    createCrossAccountPair({ input }: { input: { fqdn: string; state: string } }, context) {
      requires(context, 'CREATE_CROSS_ACCOUNT_PAIR');
      if (input.state !== STATE || !asked(context.world).delete(input.fqdn))
        throw invalid('no such pairing was begun');
      const pairs = accountPairs(context.world);
      const pair = pairWith(input.fqdn, context.now);
      const old = pairs.find(({ uuid }) => uuid === pair.uuid);
      if (old) Object.assign(old, pair);
      else pairs.push(pair);
      return null;
    },
    deleteCrossAccountPair(
      { input: { crossAccountId: id } }: { input: { crossAccountId: string } },
      context,
    ) {
      requires(context, 'MANAGE_CROSS_ACCOUNT_PAIR');
      const pairs = accountPairs(context.world);
      pairs.splice(
        pairs.indexOf(
          found(
            pairs.find(({ uuid }) => uuid === id),
            'Pair',
            id,
          ),
        ),
        1,
      );
      return null;
    },
  },
});
