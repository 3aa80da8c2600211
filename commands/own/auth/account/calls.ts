import { isMailConfigured, testSso } from '#core/accounts/password/checks';
import { requestReset } from '#core/accounts/password/password';
import { createDisplay } from '#core/settings/display';
import { span } from '#core/format/lines';
import { fieldsForKeys } from '#core/model/field';
import type { DataRecord } from '#core/base/json';
import type { Context } from '../../../context';
import { printRow } from '../../../output/print';
import { publicTarget } from './target';

/** A sentence for people, a record for scripts. */
export function printOutcome(context: Context, record: DataRecord & { message: string }): Promise<void> {
  if (context.format === 'table') return context.out.lines([[span(record.message)]]);
  return printRow(
    context,
    { fields: fieldsForKeys(Object.keys(record)) },
    createDisplay(context.host),
    record,
  );
}

export async function resetPassword(context: Context, given: string, url?: string): Promise<void> {
  const target = await publicTarget(context, url);
  const email = given.trim();
  await requestReset(target, email);
  const message = `If ${email} is a local user, a reset link is on its way.`;
  await printOutcome(context, { url: target.origin, email, status: 'requested', message });
  context.messages.notify({ level: 'info', message: 'Open it, or give it to: rsctl auth update-password' });
}

export async function checkMail(context: Context, url?: string): Promise<void> {
  const target = await publicTarget(context, url);
  const isConfigured = await isMailConfigured(target);
  const message =
    isConfigured === null
      ? 'Unknown: the reply does not say. See it with --debug.'
      : isConfigured
        ? 'The console has a mail server.'
        : 'The console has no mail server, so it cannot send reset links.';
  await printOutcome(context, { url: target.origin, isConfigured, message });
  if (!isConfigured) context.exitCode = 1;
}

export async function runSsoTest(context: Context): Promise<void> {
  const session = await context.session();
  const message = (await testSso(session)) ?? "The console's SSO test reported no fault.";
  await printOutcome(context, { url: session.origin, status: 'succeeded', message });
}
