import { ConsoleError } from '#core/console/api/faults';
import type { RestTarget } from '#core/console/api/rest';
import { readOnlyRefusal } from '#core/console/api/transport';
import { answerMfa, asksForMfa, resetTokenOf, updatePassword } from '#core/accounts/password/password';
import { describeRule, effectivePolicy, type PolicyRule } from '#core/accounts/password/policy';
import { RsctlError, usageError } from '#core/base/errors';
import { readSecretFile } from '#core/base/files/read';
import { createDisplay } from '#core/settings/display';
import { span } from '#core/format/lines';
import { defineFields } from '#core/model/field';
import type { Context } from '../../../context';
import { printRows } from '../../../output/print';
import { askSecret } from '../../../prompt';
import { printOutcome } from './calls';
import { publicTarget } from './target';

export interface UpdateOptions {
  url?: string;
  tokenFile?: string;
  passwordFile?: string;
  mfa?: boolean;
  mfaFile?: string;
  terminateSessions?: boolean;
  showPolicy?: boolean;
}

const MAX_SECRET_BYTES = 16 * 1024;

const ruleFields = defineFields<PolicyRule>({
  name: (rule) => rule.name,
  minimum: { kind: 'number', value: (rule) => rule.minimum },
  maximum: { kind: 'number', value: (rule) => rule.maximum },
});

/** Only the line ending is dropped, since spaces may belong to a password. */
async function readSecret(context: Context, what: string, flag: string, file?: string): Promise<string> {
  if (file === undefined && !context.canPrompt) {
    throw usageError(`The ${what} is missing.`, `Give it with ${flag} FILE, or - for standard input.`);
  }
  const text =
    file === undefined
      ? await askSecret(context, `Enter the ${what}: `)
      : await readSecretFile(context.host, file, MAX_SECRET_BYTES);
  if (text.trim() === '') throw usageError(`The ${what} is empty. Nothing was changed.`);
  if (/[\r\n]/.test(text)) throw usageError(`The ${what} must be one line. Nothing was changed.`);
  return text;
}

async function readPassword(context: Context, file?: string): Promise<string> {
  const password = await readSecret(context, 'new password', '--password-file', file);
  if (file !== undefined || password === (await askSecret(context, 'Enter it again: '))) return password;
  throw usageError('The two passwords differ. Nothing was changed.');
}

/** The console judges the password, so a policy that cannot be read stops nothing. A bad token does. */
async function showPolicy({ messages }: Context, target: RestTarget, token: string): Promise<void> {
  try {
    const rules = (await effectivePolicy(target, token)) ?? [];
    if (rules.length === 0) return;
    messages.show([[span('Password policy:')], ...rules.map((rule) => [span(`  ${describeRule(rule)}`)])]);
  } catch (error) {
    if (!(error instanceof ConsoleError)) throw error;
    if (error.kind === 'auth' && !asksForMfa(error)) {
      throw error.reword(`The console refused the reset token: ${error.fault.message}`, {
        hint: 'Ask for another with: rsctl auth reset-password',
      });
    }
    messages.notify({ level: 'warning', message: `The password policy is unknown. ${error.message}` });
  }
}

export async function runUpdatePassword(context: Context, options: UpdateOptions): Promise<void> {
  const { tokenFile, passwordFile, mfaFile, terminateSessions: endsSessions = false } = options;
  if ([tokenFile, passwordFile, mfaFile].filter((file) => file === '-').length > 1) {
    throw usageError('Only one secret can come from standard input.', 'Put the others in files.');
  }
  const target = await publicTarget(context, options.url);
  if (target.readOnly && !options.showPolicy) throw readOnlyRefusal('a password change');
  const token = resetTokenOf(
    await readSecret(context, 'reset token', '--token-file', tokenFile),
    target.origin,
  );

  if (options.showPolicy) {
    const rules = await effectivePolicy(target, token);
    if (!rules) context.messages.notify({ level: 'info', message: 'This console does not tell its policy.' });
    await printRows(context, { fields: ruleFields }, createDisplay(context.host), rules ?? []);
    return;
  }

  await showPolicy(context, target, token);
  const password = await readPassword(context, passwordFile);
  const updateWithMfa = async () => {
    const code = (await readSecret(context, 'one-time code', '--mfa-file', mfaFile)).trim();
    await updatePassword(target, { token: await answerMfa(target, token, code), password, endsSessions });
  };
  if (options.mfa || mfaFile !== undefined) await updateWithMfa();
  else {
    await updatePassword(target, { token, password, endsSessions }).catch((error: unknown) => {
      if (!(error instanceof RsctlError) || !asksForMfa(error)) throw error;
      if (context.canPrompt) return updateWithMfa();
      throw error.reword(error.message, { hint: 'Give a one-time code with --mfa-file.' });
    });
  }
  await printOutcome(context, {
    url: target.origin,
    status: 'succeeded',
    message: `The password was changed${endsSessions ? ', and all sessions were ended' : ''}.`,
  });
}
