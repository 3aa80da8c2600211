import { assertSecure } from '../../api/origin';
import { isRecord } from '../../collections';
import { RsctlError } from '../../errors';
import { callOpenly, type Connection } from './oauth';

export interface Provider {
  id: string;
  name: string;
  signInUrl: string;
}

/** What a browser posts to an identity provider. */
export interface SamlForm {
  provider: Provider;
  fields: { SAMLRequest: string; RelayState: string };
}

const textOf = (value: unknown) => (typeof value === 'string' ? value : '');

/** The reply's envelope is not published, so any list in it is read. */
function providersIn(json: unknown): Provider[] {
  const entries: unknown[] = Array.isArray(json) ? json : isRecord(json) ? Object.values(json).flat() : [];
  return entries.filter(isRecord).flatMap((entry) => {
    const id = textOf(entry.id);
    const signInUrl = textOf(entry.signInUrl ?? entry.sign_in_url);
    return id && signInUrl ? [{ id, name: textOf(entry.name) || id, signInUrl }] : [];
  });
}

export async function findProvider(connection: Connection, wanted: string): Promise<Provider> {
  const all = providersIn(await callOpenly(connection, '/api/login_methods', { method: 'GET' }));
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

export async function requestSaml(connection: Connection, provider: Provider): Promise<SamlForm> {
  const unusable = (what: string) =>
    new RsctlError('failed', `The console gave no usable ${what} for ${provider.name}.`, {
      hint: "Leave out --idp, and choose the provider on the console's sign-in page.",
    });
  try {
    assertSecure(new URL(provider.signInUrl));
  } catch {
    throw unusable('HTTPS address');
  }
  const json = await callOpenly(connection, '/api/saml/request', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ is_test: false, idp_id: provider.id, use_temp_sp: false }),
  });
  if (!isRecord(json) || !textOf(json.saml_request_base64)) throw unusable('SAML request');
  return {
    provider,
    fields: { SAMLRequest: textOf(json.saml_request_base64), RelayState: textOf(json.relay_state) },
  };
}
