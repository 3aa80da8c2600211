import { DAY, iso } from '#core/base/clock';
import { ACCOUNT } from '../../auth/users';
import { OPTIONAL_ROOMS } from '../../base/licenses';
import { definePart, defineState, filtered, forbidden, oneOf } from '../../kit';

const ALWAYS =
  `GPS CLOUDNATIVE O365 SALESFORCE ATLASSIAN_JIRA DYNAMICS_365 GOOGLE_WORKSPACE AAD ONPREM_AD OKTA
  ANNAPURNA RUBRIK_AGENT_CLOUD`.split(/\s+/);

const gained = defineState('converted-products', () => new Set<string>());

export default definePart({
  mutations: {
    upgradeToRsc(_, { world, user }) {
      if (!user.isOwner) throw forbidden('Only the owner may convert the account.');
      gained(world).add('RDP');
      return null;
    },
  },
  queries: {
    allAccountProducts(args: Record<string, unknown>, { world }) {
      const lapsed = (world.unlicensed ?? []).flatMap((room) => OPTIONAL_ROOMS[room].products);
      const names = [
        ...ALWAYS,
        ...gained(world),
        ...Object.values(OPTIONAL_ROOMS).flatMap(({ products }) => products),
      ];
      const products = names.map((name) => ({
        account: ACCOUNT.name,
        name,
        type: 'REVENUE',
        state: lapsed.includes(name) ? 'EXPIRED' : 'ACTIVE',
        expirationDate: iso(world.anchor + (lapsed.includes(name) ? -30 : 280) * DAY),
      }));
      return filtered(products, args, {
        nameFilter: oneOf(({ name }) => name),
        typeFilter: oneOf(({ type }) => type),
        stateFilter: oneOf(({ state }) => state),
      });
    },
  },
});
