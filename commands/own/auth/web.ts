import type { Command } from 'commander';
import type { OAuthFlags } from '#core/accounts/web/app';
import type { Context } from '../../context';

export interface WebLoginFlags extends OAuthFlags {
  /** False under `--no-browser`. */
  browser?: boolean;
  idp?: string;
  loginTimeout?: string;
}

/** A token that is not yet proven, with its end in epoch milliseconds, or a credentials file to import. */
export type WebLogin = { kind: 'token'; token: string; expiresAt?: number } | { kind: 'file'; path: string };

/** The options that go with `--web`. */
export function addWebLoginOptions<T extends Pick<Command, 'option'>>(command: T): T {
  command.option('--no-browser', 'Print the address instead of opening it (the default over SSH)');
  command.option('--idp <name>', 'The identity provider to sign in with, by name or id');
  command.option('--oauth-client-id <id>', "The OAuth application's client id");
  command.option('--oauth-secret-file <file>', "A file that holds the application's secret; - for stdin");
  command.option('--oauth-scope <scope>', 'The scope to ask for (default: annapurna)');
  command.option('--oauth-redirect <url>', 'The redirect address (default: http://localhost:8001/callback)');
  command.option('--login-timeout <duration>', 'How long to wait for the browser (default: 5m)');
  return command;
}

export async function signInWithBrowser(
  context: Context,
  origin: string,
  flags: WebLoginFlags,
): Promise<WebLogin> {
  return (await import('./web/flow')).runWebLogin(context, origin, flags);
}
