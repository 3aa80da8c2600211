import { assertSecure } from '#core/console/api/origin';
import { callRest } from '#core/console/api/rest';
import { chooseOne } from '#core/base/choose';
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

export const findProvider = async (session: Session, text: string): Promise<Provider> =>
  chooseOne('identity provider', text, await loginProviders(session), { flag: '--idp' });

type Asked = Pick<Provider, 'id' | 'name' | 'signInUrl'>;

async function formFor(provider: Asked, ask: () => Promise<unknown>, hint?: string): Promise<SamlForm> {
  const unusable = (what: string) =>
    new RsctlError('failed', `The console gave no usable ${what} for ${provider.name}.`, { hint });
  const action = provider.signInUrl ?? '';
  try {
    assertSecure(new URL(action));
  } catch {
    throw unusable('HTTPS address');
  }
  const json = await ask();
  if (!isRecord(json) || !textOf(json.saml_request_base64)) throw unusable('SAML request');
  return {
    name: provider.name,
    action,
    fields: { SAMLRequest: textOf(json.saml_request_base64), RelayState: textOf(json.relay_state) },
  };
}

export const requestSaml = (session: Session, provider: Provider) =>
  formFor(
    provider,
    () =>
      callOpenly(session, '/api/saml/request', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ is_test: false, idp_id: provider.id, use_temp_sp: false }),
      }),
    "Leave out --idp, and choose the provider on the console's sign-in page.",
  );

export const requestSamlTest = (session: Session, provider: Asked) =>
  formFor(provider, () =>
    callRest(session, {
      path: '/api/saml/test/request',
      body: { idp_id: provider.id, use_temp_sp: false },
      changes: false,
    }),
  );
