import { isSignedOut } from '#core/accounts/signed-out';
import { present } from '#core/base/collections';
import { plainText } from '#core/base/text';
import type { Session } from '#core/console/session';

/** What shows while Ink and the resources load. It is plain text, so that it is right in every theme. */
export function firstFrame(session: Session): string {
  const { label, readOnly, origin, display } = session;
  const parts = [
    'rsctl',
    label,
    readOnly && display.t('READ-ONLY'),
    !isSignedOut(session) && new URL(origin).host,
  ];
  const header = plainText(present(parts.map((part) => part || undefined)).join('   '));
  return ` ${header}\n\n\n ${display.t('Loading…').replace('…', '...')}`;
}
