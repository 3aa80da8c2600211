import { SECOND } from '#core/base/clock';
import { asRsctlError, type RsctlError } from '#core/base/errors';
import { withSignal, type Session } from '#core/console/session';
import { tracked } from './activity';
import { Observable } from '../observable';

/** No value and no error is loading; an error alone is failed; both together are stale. */
export interface Loaded<T> {
  value?: T;
  error?: RsctlError;
  /** When the value was read. */
  at?: number;
  /** The next read waits for the terminal to get the focus back. */
  isPaused?: boolean;
  /** A read has gone unanswered for so long that the value can no longer pass for fresh. */
  isOverdue?: boolean;
}

/** A network that drops packets gives no error until every retry has timed out, which takes minutes. */
const OVERDUE_AFTER = 20 * SECOND;

/** A value that is read again and again. A failure keeps the last one, and a new read calls off the one before. */
export class Reading<T> {
  readonly state = new Observable<Loaded<T>>({});
  private controller = new AbortController();

  constructor(private readonly session: Session) {}

  readonly stop = (): void => this.controller.abort();

  /** Starts over, with a session that ends when the next read starts. */
  restart(): Session {
    this.stop();
    this.controller = new AbortController();
    return withSignal(this.session, this.controller.signal);
  }

  async take(session: Session, work: (session: Session) => Promise<T>): Promise<void> {
    const overdue = setTimeout(() => {
      if (!session.signal.aborted) this.state.set({ ...this.state.get(), isOverdue: true });
    }, OVERDUE_AFTER).unref();
    try {
      const value = await tracked(session, work(session));
      if (!session.signal.aborted) this.state.set({ value, at: session.clock.now() });
    } catch (error) {
      if (!session.signal.aborted)
        this.state.set({ ...this.state.get(), error: asRsctlError(error), isOverdue: false });
    } finally {
      clearTimeout(overdue);
    }
  }
}
