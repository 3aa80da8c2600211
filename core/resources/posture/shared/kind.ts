import { usageError } from '#core/base/errors';
import { defineEnum } from '#core/model';
import type { Draft } from './draft';
import { policyType, type PolicyType } from './enums';

const provider = defineEnum('directory type', {
  ON_PREM_AD: { label: 'On prem AD' },
  ENTRA_ID: { label: 'Entra ID' },
  OKTA: {},
});

const EVENTS = { ON_PREM_AD: 'ON_PREM_AD_EVENT', ENTRA_ID: 'ENTRA_ID_AUDIT_LOG', OKTA: 'OKTA_AUDIT_LOG' };
type Provider = keyof typeof EVENTS;

const kind = defineEnum('kind of identity policy', {
  POLICY_TYPE_IDENTITY: { label: 'Identity', word: 'identity' },
  POLICY_TYPE_IDP: { label: 'Identity provider', word: 'provider' },
  POLICY_TYPE_IDENTITY_EVENT: { label: 'Identity event', word: 'event' },
  POLICY_TYPE_SIGNIN_ANOMALY: { label: 'Sign-in anomaly', word: 'sign-in' },
});

const TYPE = {
  type: { type: 'choice', of: kind, help: 'What the policy checks (default: identity)' },
} as const;
const PROVIDER = {
  provider: { type: 'choice', of: provider, many: true, help: 'A type of directory that it applies to' },
} as const;

/** A noun with one type of policy has neither input, so their values are undefined. */
export function kindInputs(types: readonly PolicyType[]) {
  const only = <Inputs>(inputs: Inputs) => (types.length > 1 ? inputs : {}) as Inputs;
  return { type: only(TYPE), provider: only(PROVIDER) };
}

export function typeInfoOf(type: PolicyType, idpType?: Provider[]): Draft['policyTypeInfo'] {
  if (type === 'POLICY_TYPE_IDENTITY_EVENT') {
    if (!idpType) throw usageError('An event policy needs --provider.', 'Give on-prem-ad, entra-id or okta.');
    return { identityEventPolicyInfo: { eventProviders: idpType.map((one) => EVENTS[one]) } };
  }
  if (!idpType) return undefined;
  if (type === 'POLICY_TYPE_IDP') return { idpPolicyInfo: { idpType } };
  return type === 'POLICY_TYPE_SIGNIN_ANOMALY'
    ? { signinAnomalyPolicyInfo: { idpType } }
    : { identityPolicyInfo: { idpType } };
}

export const kindFacts = (type: PolicyType, providers?: Provider[]) => ({
  Type: policyType.describe(type).label,
  Providers: providers?.map((one) => provider.describe(one).label).join(', '),
});
