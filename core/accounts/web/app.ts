import { usageError } from '#core/base/errors';
import { readUserFile } from '#core/base/files/read';
import type { Host } from '#core/base/host';
import { DEFAULT_REDIRECT, DEFAULT_SCOPE, type OAuthApp } from './oauth';

const MAX_SECRET_BYTES = 8192;

export interface OAuthFlags {
  oauthClientId?: string;
  oauthSecretFile?: string;
  oauthScope?: string;
  oauthRedirect?: string;
}

async function secretOf(host: Host, file: string | undefined) {
  if (!file) return host.env.RSCTL_OAUTH_CLIENT_SECRET?.trim();
  const secret = (await readUserFile(host, file, MAX_SECRET_BYTES)).trim();
  if (secret) return secret;
  throw usageError(`There is no OAuth secret in ${file === '-' ? 'standard input' : file}.`);
}

/** Undefined where no application is configured. */
export async function appOf(host: Host, flags: OAuthFlags): Promise<OAuthApp | undefined> {
  const { env } = host;
  const clientId = (flags.oauthClientId ?? env.RSCTL_OAUTH_CLIENT_ID)?.trim();
  if (!clientId) {
    if (!(flags.oauthSecretFile ?? flags.oauthScope ?? flags.oauthRedirect)) return undefined;
    throw usageError('The OAuth options need a client id.', 'Add --oauth-client-id, or leave them out.');
  }
  return {
    clientId,
    clientSecret: await secretOf(host, flags.oauthSecretFile),
    scope: flags.oauthScope ?? (env.RSCTL_OAUTH_SCOPE || DEFAULT_SCOPE),
    redirect: flags.oauthRedirect ?? (env.RSCTL_OAUTH_REDIRECT || DEFAULT_REDIRECT),
  };
}
