import { DEFAULT_REDIRECT, DEFAULT_SCOPE, type OAuthApp } from '#core/auth/web/oauth';
import { DAY } from '#core/clock';
import { parseDuration } from '#core/dates/parse';
import { usageError } from '#core/errors';
import { readUserFile } from '#core/files/read';
import type { Host } from '#core/host';
import { parsed } from '../../../context';
import type { WebLoginFlags } from '../web';

const MAX_SECRET_BYTES = 8192;

export function limitOf(flag: string, text: string): number {
  const limit = parsed(flag, () => parseDuration(text));
  if (limit <= 0) throw usageError(`${flag} must be more than zero.`);
  return Math.min(limit, DAY);
}

async function secretOf(host: Host, file: string | undefined) {
  if (!file) return host.env.RSCTL_OAUTH_CLIENT_SECRET?.trim();
  const secret = (await readUserFile(host, file, MAX_SECRET_BYTES)).trim();
  if (secret) return secret;
  throw usageError(`There is no OAuth secret in ${file === '-' ? 'standard input' : file}.`);
}

/** Undefined where no application is configured. */
export async function appOf(host: Host, flags: WebLoginFlags): Promise<OAuthApp | undefined> {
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

/** Over SSH, a browser would open on the wrong machine, if at all. */
export const mayOpenBrowser = ({ env }: Host, flags: WebLoginFlags) =>
  flags.browser !== false && !(env.SSH_CONNECTION || env.SSH_CLIENT || env.SSH_TTY);
