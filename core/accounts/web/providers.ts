import { assertSecure } from '#core/console/api/origin';
import { isRecord } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import type { Session } from '#core/console/session';
import { loginProviders, type Provider } from '../login-page';
import { callOpenly } from './oauth';

/** What a browser posts to an identity provider. */
export interface SamlForm {
  name: string;
  action: string;
  fields: { SAMLRequest: string; RelayState: string };
}

const textOf = (value: unknown) => (typeof value === 'string' ? value : '');

export async function findProvider(session: Session, wanted: string): Promise<Provider> {
  const all = await loginProviders(session);
  const named = all.filter(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  const found = all.find(({ id }) => id === wanted) ?? (named.length === 1 ? named[0] : undefined);
  if (found) return found;
  const listed = (providers: Provider[]) => providers.map(({ id, name }) => `${name} (${id})`);
  if (named.length > 1) {
    throw new RsctlError('ambiguous', `Several identity providers are named "${wanted}".`, {
      details: listed(named),
      hint: 'Give --idp an id.',
    });
  }
  throw new RsctlError('not-found', `The console has no identity provider "${wanted}".`, {
    details: listed(all),
    hint: all.length > 0 ? 'Give --idp one of these.' : 'It lists none. Leave out --idp.',
  });
}

export async function requestSaml(session: Session, provider: Provider): Promise<SamlForm> {
  const unusable = (what: string) =>
    new RsctlError('failed', `The console gave no usable ${what} for ${provider.name}.`, {
      hint: "Leave out --idp, and choose the provider on the console's sign-in page.",
    });
  const action = provider.signInUrl ?? '';
  try {
    assertSecure(new URL(action));
  } catch {
    throw unusable('HTTPS address');
  }
  const json = await callOpenly(session, '/api/saml/request', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ is_test: false, idp_id: provider.id, use_temp_sp: false }),
  });
  if (!isRecord(json) || !textOf(json.saml_request_base64)) throw unusable('SAML request');
  return {
    name: provider.name,
    action,
    fields: { SAMLRequest: textOf(json.saml_request_base64), RelayState: textOf(json.relay_state) },
  };
}
