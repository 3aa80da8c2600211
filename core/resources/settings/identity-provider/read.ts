import { present } from '#core/base/collections';
import { bool, named, num, query, str, type ReplyOf, type Session } from '#core/model';

const providers = query('allCurrentOrgIdentityProviders', {}, [
  {
    ...named,
    entityId: str,
    isDefault: bool,
    activeUserCount: num,
    authorizedGroupsCount: num,
    expirationDate: str,
    signInUrl: str,
    signOutUrl: str,
    spInitiatedTestUrl: str,
    allowIdpInitiatedSso: bool,
    isForceAuthnEnabled: bool,
    signingCertificate: str,
    idpClaimAttributes: [{ attributeType: str, name: str }],
  },
]);

export type Provider = ReplyOf<typeof providers>[number];

export const readProviders = async ({ api }: Session) => present(await api.send(providers, {}));

export const claimOf = (provider: Provider, type: 'EMAIL' | 'GROUPS') =>
  present(provider.idpClaimAttributes).find(({ attributeType }) => attributeType === type)?.name;
