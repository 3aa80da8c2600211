import { flagState } from '#core/access/flags';
import { usageError } from '#core/base/errors';
import type { Session } from '#core/console/session';
import { LANGUAGES, type Language } from '#core/base/display';

/** All of them, unless the console is known to have switched its other languages off. */
export async function offeredLanguages(session: Session): Promise<readonly Language[]> {
  return (await flagState(session, 'localization')) === false ? ['en-US'] : LANGUAGES;
}

export async function assertOffered(session: Session, language: string): Promise<void> {
  if (language === 'en-US' || (await offeredLanguages(session)).some((offered) => offered === language))
    return;
  throw usageError(
    `This console does not offer ${language}: its localization flag is off.`,
    `To use it in rsctl alone, set RSCTL_LANG=${language}.`,
  );
}
