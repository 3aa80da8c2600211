import { stableUuid } from '../base/random';

export const PROVIDERS = ['Acme SSO', 'Partner SSO'].map((name) => ({ id: stableUuid('idp', name), name }));

export const signInUrlOf = ({ id }: { id: string }, { origin }: URL) => `${origin}/demo-idp/${id}`;

export const samlRequestFor = (providerId: string, next: string) => ({
  saml_request_base64: Buffer.from(`<AuthnRequest Destination="${providerId}"/>`).toString('base64'),
  relay_state: Buffer.from(next).toString('base64'),
});
