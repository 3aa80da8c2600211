import type { Command } from 'commander';
import type { Context } from '../../context';
import { addExamples, addHelpSection } from '../../help';
import type { UpdateOptions } from './account/update-password';

const URL_FLAG = ['--url <address>', "The console; no sign-in is needed (default: the profile's)"] as const;

export function addAccountVerbs(auth: Command, context: Context): void {
  const calls = () => import('./account/calls');

  const reset = auth
    .command('reset-password')
    .description('Have the console mail a password reset link')
    .argument('<email>', "The user's email address")
    .option(...URL_FLAG);
  addExamples(reset, ['auth reset-password owner@acme.example']).action(
    async (email: string, { url }: { url?: string }) => (await calls()).resetPassword(context, email, url),
  );

  const update = auth
    .command('update-password')
    .description('Set a new password, with the token from a reset mail')
    .option(...URL_FLAG)
    .option('--token-file <file>', 'The reset token, or the whole link (- for stdin)')
    .option('--password-file <file>', 'The new password (- for stdin)')
    .option('--mfa', 'Ask for a one-time code first')
    .option('--mfa-file <file>', 'The one-time code (- for stdin)')
    .option('--terminate-sessions', "End all of the user's sessions")
    .option('--show-policy', 'Print the password policy, and change nothing');
  addHelpSection(update, 'Secrets', 'On a terminal, what no file gives is asked for at a hidden prompt.');
  addExamples(update, ['auth update-password --token-file reset-link.txt --show-policy']).action(
    async (options: UpdateOptions) =>
      (await import('./account/update-password')).runUpdatePassword(context, options),
  );

  const mail = auth
    .command('check-mail')
    .description('Check that the console can send mail; exits 1 unless it can')
    .option(...URL_FLAG);
  addExamples(mail, ['auth check-mail']).action(async ({ url }: { url?: string }) =>
    (await calls()).checkMail(context, url),
  );

  const sso = auth
    .command('test-sso')
    .description("Run the console's test of its SSO set-up")
    .option('--idp <name>', 'Try a sign-in through this provider instead')
    .option('--file <file>', 'With --idp: a new web page that starts the sign-in');
  addExamples(sso, ['auth test-sso']).action(async (options: { idp?: string; file?: string }) =>
    (options.idp ?? options.file) === undefined
      ? (await calls()).runSsoTest(context)
      : (await import('./account/test-provider')).writeTestPage(context, options),
  );
}
