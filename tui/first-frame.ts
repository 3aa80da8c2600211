import { isSignedOut } from '#core/auth/signed-out';
import { present } from '#core/collections';
import { plainText } from '#core/format/text';
import type { Session } from '#core/session';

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
