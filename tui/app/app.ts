import { asRsctlError } from '#core/base/errors';
import type { Tone } from '#core/format/lines';
import { loadAllResources } from '#core/catalog/resources';
import type { RawInputs } from '#core/model/input';
import type { Resource } from '#core/model/resource';
import { withSignal, type Notice, type Session } from '#core/console/session';
import type { Accounts } from './accounts';
import { Tray } from './tray';
import { Dispatcher } from '#tui/kit/keys/dispatcher';
import { readKeyFile } from '#tui/kit/keys/key-file';
import { landingLocation, locationOf } from '#tui/navigation/destination';
import { keepHistory } from '#tui/navigation/history';
import { HOME, isPlace } from '#tui/navigation/location';
import { Navigator } from '#tui/navigation/navigator';
import { Observable } from '#tui/kit/observable';
import { clipboardCodes } from '#tui/kit/terminal/clipboard';
import type { Kit } from '#tui/kit/context';

export interface Message {
  text: string;
  tone?: Tone;
}

/** What the form or review on screen would ask for. A secret typed by hand stands as `-`, never as itself. */
export interface PendingRequest {
  /** The resource that declares the action. */
  resource: string;
  verb: string;
  targets: readonly string[];
  inputs: RawInputs;
}

/** All that outlives a screen. */
export interface App extends Kit {
  /** All are loaded before a key is heard, so that its screen is there at once. */
  resources: readonly Resource[];
  navigator: Navigator;
  tray: Tray;
  /** What the topmost open form or review would ask for. It stays set under screens pushed over it. */
  pending: Observable<PendingRequest | undefined>;
  /** What the status line says. */
  message: Observable<Message | undefined>;
  /** The names of ids that the user has picked or opened, for showing filters and inputs. */
  names: Map<string, string>;
  say: (text: string, tone?: Tone) => void;
  /** Says what failed and what to do next. */
  complain: (error: unknown) => void;
  /** Puts text on the user's clipboard, and says so or why not. */
  copy: (text: string) => void;
  refresh: () => void;
  /** Resolves once the pages shown so far are in the stored history. */
  historySaved: () => Promise<void>;
  /** Absent where the account cannot be changed, as on the demo. */
  accounts?: Accounts;
  suspend?: () => void;
  /** Hands the terminal to the user's editor, until that ends. */
  editFile?: (path: string) => Promise<void>;
  repaint?: () => void;
}

export interface AppOptions extends Pick<App, 'size' | 'accounts' | 'suspend' | 'editFile' | 'repaint'> {
  session: Session;
  start?: string;
  /** By default they are loaded here. */
  resources?: readonly Resource[];
  /** Off for a snapshot, which is no visit. */
  keepsHistory?: boolean;
  /** Writes codes straight to the terminal. */
  send?: (codes: string) => void;
}

export async function createApp(options: AppOptions): Promise<App> {
  const { session: given, start, send, keepsHistory = true, ...terminal } = options;
  const ending = new AbortController();
  const session = withSignal(
    { ...given, host: { ...given.host, stdin: undefined, showOutput: undefined } },
    ending.signal,
  );
  const resources = options.resources ?? (await loadAllResources());
  const message = new Observable<Message | undefined>(undefined);
  const revision = new Observable(0);
  let isJustSaid = false;
  const say = (text: string, tone?: Tone) => {
    message.set({ text, tone });
    isJustSaid = true;
    queueMicrotask(() => (isJustSaid = false));
  };
  const complain = (thrown: unknown) => {
    const error = asRsctlError(thrown);
    say(`${error.message} ${error.hint ?? ''}`, 'warning');
  };
  const copy = (text: string) => {
    try {
      const codes = clipboardCodes(text, session.host.env);
      send?.(codes);
      say(session.display.t('Sent to the clipboard.'), 'success');
    } catch (error) {
      complain(error);
    }
  };
  const moves = await readKeyFile(session.host).catch((thrown: unknown) => {
    const { message: why, hint = '' } = asRsctlError(thrown);
    say(`${session.display.t('keys.yaml is not in use.')} ${why} ${hint}`, 'warning');
    return undefined;
  });
  const refresh = () => revision.set(revision.get() + 1);
  const navigator = new Navigator([HOME]);
  navigator.jump(start ? locationOf(start, resources, session) : landingLocation(resources, session));
  // What was said belongs to its screen, unless it was said about the move itself.
  let shown = navigator.stack.get().at(-1)?.key;
  navigator.stack.subscribe(() => {
    const before = shown;
    shown = navigator.stack.get().at(-1)?.key;
    if (shown !== before && !isJustSaid) message.set(undefined);
  });
  const notify = (notice: Notice) =>
    notice.picture ? navigator.push({ screen: 'picture', row: notice }) : session.notify(notice);
  const tray = new Tray({ ...session, notify }, refresh);
  // A question must not come between the user and a form or a review.
  tray.question.subscribe(() => {
    if (tray.question.get() && isPlace(navigator.current)) navigator.push({ screen: 'tray' });
  });
  const names = new Map<string, string>();
  const historySaved = keepsHistory
    ? keepHistory({ session, resources, navigator, names, complain })
    : () => Promise.resolve();
  return {
    ...terminal,
    session,
    resources,
    keys: new Dispatcher(complain, moves),
    navigator,
    tray,
    pending: new Observable<PendingRequest | undefined>(undefined),
    message,
    revision,
    names,
    historySaved,
    say,
    complain,
    copy,
    refresh,
    quit: () => ending.abort(),
  };
}
