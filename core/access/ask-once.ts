import { asRsctlError, isKind, type RsctlError } from '#core/base/errors';
import { perSession, type Session } from '#core/console/session';

export interface Answer<T> {
  value?: T;
  /** Why there is no value. */
  error?: RsctlError;
}

/** A question that a session asks once, and that the console is free to refuse. Half an answer counts as none. */
export function askOnce<T>(ask: (session: Session) => Promise<T>) {
  const memory = perSession((): { asked?: Promise<Answer<T>> } => ({}));
  return {
    read(session: Session): Promise<Answer<T>> {
      // The answer is shared, so one caller that gives up must not cancel it for the others.
      const api = session.api.with({ complete: true, signal: session.host.signal });
      return (memory(session).asked ??= ask({ ...session, api }).then(
        (value) => ({ value }),
        (error: unknown) => {
          if (isKind(error, 'unreachable', 'auth', 'interrupted')) memory(session).asked = undefined;
          return { error: asRsctlError(error) };
        },
      ));
    },
    forget(session: Session): void {
      memory(session).asked = undefined;
    },
  };
}
