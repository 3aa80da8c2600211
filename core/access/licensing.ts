import { query } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { present } from '#core/base/collections';
import type { Room } from './rooms';
import type { Session } from '#core/console/session';
import { askOnce } from './ask-once';

const accountProducts = query(
  'allAccountProducts',
  { nameFilter: '[ProductName!]!', typeFilter: '[ProductType!]!', stateFilter: '[ProductState!]!' },
  [{ name: str, state: str }],
);

/** The products of which any one opens a room, matched by name. The other rooms come with every account. */
const PRODUCTS: Partial<Record<Room, RegExp>> = {
  radar: /^(RADAR|TH_|TM_)/,
  classification: /^(SONAR|SENSITIVE_DATA|DSPM|LAMINAR|USER_)/,
  posture: /^(SONAR|SENSITIVE_DATA|DSPM|LAMINAR|USER_)/,
  saas: /^(O365|M365|SALESFORCE|ATLASSIAN|DYNAMICS|GOOGLE_WORKSPACE)/,
  'app-flows': /^(APPFLOWS|CLOUD_APPLICATION_RESILIENCE)/,
  identity: /^(AAD|OKTA|ONPREM_AD)/,
  'ai-bots': /^ANNAPURNA/,
  'agent-rewind': /^RUBRIK_AGENT_CLOUD/,
};

const OUT_OF_USE = ['ACTIVATION_FAILED', 'DISABLED', 'EXPIRED', 'INACTIVE'];

const products = askOnce(({ api }) =>
  api.send(accountProducts, { nameFilter: [], typeFilter: [], stateFilter: [] }),
);

export const needsLicense = (room: Room) => room in PRODUCTS;

/** True only where the console lists the account's products, and none that opens the room can be in use. */
export async function isUnlicensed(session: Session, room: Room): Promise<boolean> {
  const pattern = PRODUCTS[room];
  if (!pattern) return false;
  const all = present((await products.read(session)).value);
  return (
    all.length > 0 &&
    all.every(({ name, state }) => name && (!pattern.test(name) || OUT_OF_USE.includes(state ?? '')))
  );
}
