import { onTestFinished } from 'vitest';
import { openSession } from '#core/accounts/open-session';
import { logAsked } from '#tests/support/asked-log';
import { openConsole } from '#tests/support/console';

/** A session on `server`, or else on a fresh demo console. Other options go to `openConsole`. */
export async function demoSession({ readOnly, env, server: given, ...options } = {}) {
  const server = given ?? (await openConsole(options));
  const interruption = new AbortController();
  const host = {
    env: { RSCTL_CONFIG_DIR: server.folder, TZ: 'UTC', ...env },
    clock: server.clock,
    cwd: server.folder,
    home: server.folder,
    signal: interruption.signal,
    openBrowser: async () => {},
  };
  const session = await openSession(host, { credentials: server.credentials, label: 'DEMO', readOnly });
  logAsked(session.display);
  onTestFinished(() => session.close());
  return { server, session, interrupt: () => interruption.abort() };
}
