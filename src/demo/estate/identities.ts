import { stableUuid } from '../base/random';

const identity = (
  fullName: string,
  principalType: string,
  risk: string,
  groups: string[],
  idpType = 'ON_PREM_AD',
) => ({
  principalId: stableUuid('identity', fullName),
  fullName,
  upn: principalType === 'GROUP' ? '' : `${fullName.toLowerCase().replace(' ', '.')}@acme.example`,
  principalType,
  idpType,
  domainName: 'acme.example',
  status: 'ENABLED',
  privilegeType: [fullName, ...groups].includes('Domain Admins') ? 'PRIVILEGED' : 'NORMAL',
  riskLevel: `${risk}_RISK`,
  groups,
});

export const IDENTITIES = [
  identity('svc-reporting', 'SERVICE_ACCOUNT', 'HIGH', ['Domain Admins', 'Finance']),
  identity('Domain Admins', 'GROUP', 'MEDIUM', []),
  identity('Tom Okafor', 'USER', 'MEDIUM', ['Domain Admins']),
  identity('Finance', 'GROUP', 'LOW', []),
  identity('Priya Nair', 'USER', 'LOW', ['Finance'], 'ENTRA_ID'),
  identity('Mei Tanaka', 'USER', 'NO', [], 'OKTA'),
];

export type Identity = (typeof IDENTITIES)[number];

/** The number by which a controller's database knows an object. */
export const dntOf = (name: string) => 4100 + IDENTITIES.findIndex(({ fullName }) => fullName === name);

export const sidOf = ({ id }: { id: string }) =>
  `S-1-5-21-1004336348-1177238915-${Number.parseInt(id.slice(0, 7), 16)}`;
