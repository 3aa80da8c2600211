import { readIdentity } from '#core/accounts/identity';
import { loginProviders, type Provider } from '#core/accounts/login-page';
import { consoleOrigin } from '#core/console/auth/sources';
import { defineFields } from '#core/model/field';
import type { Context } from '../context';
import { addExamples, addHelpSection } from '../help';
import { printRow, printRows } from '../output/print';
import type { OwnCommand } from '../own-command';
import { addAccountVerbs } from './auth/account';
import { addCanIVerb } from './auth/can-i';
import type { LoginFlags } from './auth/login-steps';
import { addWebLoginOptions } from './auth/web';
import { printIdentity } from './auth/whoami';

const TOKEN_FIELDS = defineFields<{ token: string; expiresAt?: number }>({
  token: (row) => row.token,
  expiresAt: { kind: 'time', value: (row) => row.expiresAt },
});

const PROVIDER_FIELDS = defineFields<Provider>({
  id: (provider) => provider.id,
  name: (provider) => provider.name,
  signInUrl: (provider) => provider.signInUrl,
});

async function printToken(context: Context): Promise<void> {
  const session = await context.session();
  // A cached token may have been revoked, and whoever takes it cannot renew it.
  await readIdentity(session);
  const token = await session.tokens.current();
  if (!context.wantsRecord) return context.out.write(`${token.token}\n`);
  await printRow(context, { fields: TOKEN_FIELDS }, session.display, token);
}

async function printMethods(context: Context, { url }: { url?: string }): Promise<void> {
  const session = await (url === undefined || context.isDemo
    ? context.session()
    : context.visit(consoleOrigin(url)));
  const providers = await loginProviders(session);
  await printRows(context, { fields: PROVIDER_FIELDS }, session.display, providers);
  if (providers.length === 0)
    context.messages.notify({ level: 'info', message: 'This console names no identity provider.' });
}

export default {
  summary: 'Sign in and out, and check what you may do',
  define(command, context) {
    const login = command
      .command('login')
      .description('Sign in, and save that as a profile')
      .option('--url <address>', "The console's address")
      .option('--method <way>', 'browser, file, client, password, token or existing')
      .option('--credentials <file>', 'A service-account or personal-access-token file; - for stdin')
      .option('--client-id <id>', 'The id of a service account or personal access token')
      .option('--secret-file <file>', 'A file that holds its secret; - for stdin')
      .option(
        '--secret-command <command>',
        'A command that prints its secret, run whenever a token is needed',
      )
      .option('--username <name>', 'Sign in with a password')
      .option('--password-file <file>', 'A file that holds the password; - for stdin')
      .option('--token-file <file>', 'A file that holds an access token; - for stdin')
      .option('--writable', 'Make a read-only profile writable again');
    addWebLoginOptions(login).action(async (flags: LoginFlags) =>
      (await import('./auth/login')).login(context, flags),
    );
    addHelpSection(
      login,
      'Notes',
      'On a terminal, whatever no flag gives is asked for. --web signs in through the\nbrowser, --profile names the profile, and --read-only saves it as read-only.',
    );
    addExamples(login, ['auth login --method existing --profile audit --read-only']);

    addExamples(command.command('logout'), ['auth logout'])
      .description('Revoke the token, and forget it and any saved secret')
      .action(async () => (await import('./auth/logout')).logout(context));

    addExamples(command.command('status'), ['auth status'])
      .description('Check the sign-in, and show where it comes from')
      .action(() => printIdentity(context, { withSource: true }));

    addExamples(command.command('token'), ['auth token'])
      .description('Print a working access token, for other tools')
      .action(() => printToken(context));

    addExamples(command.command('methods'), ['auth methods'])
      .description("List the console's identity providers")
      .option('--url <address>', 'Ask this console, without signing in')
      .action((flags: { url?: string }) => printMethods(context, flags));

    addCanIVerb(command, context);
    addAccountVerbs(command, context);
  },
} satisfies OwnCommand;
