import { callPublic, callRest, type RestTarget } from '#core/console/api/rest';
import { isRecord } from '#core/base/collections';
import { foldSpelling } from '#core/base/text';
import type { Session } from '#core/console/session';
import { assertAccepted, textIn } from './reply';

const MAIL_KEY = /^(is|has)?(smtp(configured|enabled|setup)?|configured|enabled)$/;

/** Null where the reply, whose shape is not documented, does not clearly say. */
export async function isMailConfigured(target: RestTarget): Promise<boolean | null> {
  const reply = await callPublic(target, { path: '/api/check_smtp' });
  const answers = isRecord(reply)
    ? Object.keys(reply).flatMap((key) => (MAIL_KEY.test(foldSpelling(key)) ? [reply[key]] : []))
    : [reply];
  if (answers.includes(false)) return false;
  return answers.includes(true) ? true : null;
}

/** Fails with the console's own message. Otherwise gives what the console said, if anything. */
export async function testSso(session: Session): Promise<string | undefined> {
  const reply = await callRest(session, { path: '/api/test_sso', headers: { 'x-use-auth-header': 'true' } });
  assertAccepted(reply, 'The SSO test failed');
  return textIn(reply, 'message');
}
