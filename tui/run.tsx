import { setImmediate } from 'node:timers/promises';
import { isSignedOut } from '#core/accounts/signed-out';
import { loadAllResources } from '#core/catalog/resources';
import type { Resource } from '#core/model/resource';
import type { Notice } from '#core/console/session';
import type { SessionOptions } from '#core/accounts/open-session';
import { Accounts } from '#tui/app/accounts';
import { createApp, type App, type AppOptions } from '#tui/app/app';
import { goTo } from '#tui/app/go-to';
import { explainLandingPage } from '#tui/shell/landing-page';
import { Root } from '#tui/shell/root';
import type { Key } from '#tui/kit/terminal/decoder';
import { renderFrames } from '#tui/kit/terminal/frames';
import { loadLayoutEngine } from '#tui/kit/terminal/layout-engine';
import type { Terminal } from '#tui/kit/terminal/terminal';

type Options = Pick<AppOptions, 'session' | 'start' | 'suspend' | 'editFile'> & {
  terminal: Terminal;
  sessionOptions?: SessionOptions;
};

/** Draws whichever account is current, until the user quits it. */
async function draw(
  accounts: Accounts,
  first: App,
  terminal: Terminal,
  typed: readonly Key[],
  getReady: () => Promise<unknown>,
) {
  const root = (app: App, key: number) => <Root key={key} app={app} />;
  const ink = renderFrames(root(first, 0), terminal.size.get, (frame) => terminal.show(frame));
  const end = () => {
    terminal.leave();
    ink.unmount();
  };
  let shown = first;
  let changes = 0;
  shown.session.signal.addEventListener('abort', end);
  const unsubscribe = accounts.current.subscribe(() => {
    const next = accounts.current.get();
    if (!next || next === shown) return;
    shown.session.signal.removeEventListener('abort', end);
    shown = next;
    shown.session.signal.addEventListener('abort', end);
    ink.rerender(root(next, ++changes));
  });
  // The terminal paints a frame on the turn after it is drawn.
  const ready = ink
    .drawn()
    .then(() => setImmediate())
    .then(getReady);
  terminal.onKey = (key) => void ready.then(() => accounts.press(key));
  terminal.onHangUp = () => shown.quit();
  typed.forEach(terminal.onKey);
  try {
    await Promise.all([ink.ended, ready]);
  } finally {
    unsubscribe();
    shown.session.signal.removeEventListener('abort', end);
  }
}

export async function prepareUi({
  terminal,
  session: given,
  sessionOptions,
  start,
  suspend,
  editFile,
}: Options) {
  // Where nobody is signed in yet, the first to sign in goes there.
  let wanted = start;
  const resources: Resource[] = [];
  let loading: Promise<unknown> | undefined;
  const loadResources = () => (loading ??= loadAllResources().then((all) => resources.push(...all)));
  const layout = loadLayoutEngine();
  // The dashboard needs none of them, so there they load behind the first frame.
  if (start !== undefined || given.display.settings.landingPage !== 'auto') await loadResources();
  const accounts = new Accounts({
    host: given.host,
    options: sessionOptions ?? {},
    async createApp(session, owner) {
      const target = isSignedOut(session) ? undefined : wanted;
      const app = await createApp({
        session,
        suspend,
        editFile,
        resources,
        start: session === given ? target : undefined,
        accounts: sessionOptions && owner,
        keepsHistory: !isSignedOut(session),
        size: terminal.size,
        repaint: terminal.resize,
        send: terminal.send,
      });
      if (target) wanted = undefined;
      else explainLandingPage(app);
      // A wrong address must not undo the sign-in.
      if (target && session !== given)
        void Promise.resolve()
          .then(() => goTo(app, target))
          .catch(app.complain);
      return app;
    },
  });
  const [first] = await Promise.all([accounts.adopt(given), layout]);
  accounts.current.set(first);
  return {
    notify: ({ level, message }: Notice) => accounts.current.get()?.say(message, level),
    partingWords: () => accounts.partingWords(),
    /** `typed` holds the keys that came while this was loading. */
    async run(typed: readonly Key[]): Promise<void> {
      try {
        if (!given.signal.aborted) await draw(accounts, first, terminal, typed, loadResources);
      } finally {
        await accounts.close();
      }
    },
  };
}
