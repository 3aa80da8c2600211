import { isFlagOn } from '#core/access/flags';
import {
  clusterUrlOf,
  formatDeepLink,
  isDeepLink,
  parseDeepLink,
  targetOf,
} from '#core/accounts/password/deep-link';
import {
  answerSignInRequest,
  isSignInRequest,
  startFederatedLogin,
  type FormPost,
} from '#core/accounts/password/federated';
import { serveFormPage } from '#core/accounts/password/form-page';
import { lookup } from '#core/engine/read/lookup';
import { usageError } from '#core/base/errors';
import { fieldsForKeys } from '#core/model/field';
import clusters, { type Cluster } from '#core/resources/data-protection/cluster';
import type { Session } from '#core/console/session';
import type { Context } from '../../context';
import { printRow } from '../../output/print';
import { mayOpenBrowser } from '../auth/web/settings';

export interface OpenOptions {
  path?: string;
  federated?: boolean;
  deepLink?: boolean;
  download?: boolean;
  address?: string;
  browser: boolean;
}

interface Opened {
  id?: string;
  name?: string;
  method: 'federated' | 'deepLink';
  url: string;
}

const FIELDS = fieldsForKeys(['id', 'name', 'method', 'url']);

const tryBrowser = ({ runtime }: Context, url: string) =>
  runtime.openBrowser(url).then(
    () => true,
    () => false,
  );

/** False where no browser opened and `mayGiveUp` allows another way. */
async function handOver(
  context: Context,
  session: Session,
  form: FormPost,
  { browser, mayGiveUp }: { browser: boolean; mayGiveUp: boolean },
): Promise<boolean> {
  const page = await serveFormPage(session, form);
  try {
    const hasOpened = browser && (await tryBrowser(context, page.url));
    if (!hasOpened && mayGiveUp) return false;
    const lead = hasOpened ? 'If no browser appears, open' : 'Open';
    context.messages.showNow([
      [{ text: `${lead} this on this machine. It works once:` }],
      [{ text: page.url }],
    ]);
    await page.fetched();
    return true;
  } finally {
    page.close();
  }
}

function consoleUrlOf(given: string, { origin }: Session): URL | undefined {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !(isDeepLink(url) || isSignInRequest(url))) return undefined;
  if (url.origin === origin) return url;
  throw usageError(
    `That address is on ${url.origin}, and you are signed in to ${origin}.`,
    'Choose its profile with --profile.',
  );
}

async function open(
  context: Context,
  session: Session,
  given: string,
  options: OpenOptions,
): Promise<Opened> {
  const { federated: isForced = false } = options;
  const browser = mayOpenBrowser(context.host, options);
  const pasted = consoleUrlOf(given, session);
  if (pasted && isSignInRequest(pasted)) {
    if (options.path ?? options.address ?? options.deepLink ?? options.download) {
      throw usageError('A sign-in request already says where it leads.', 'Leave out the other flags.');
    }
    const form = await answerSignInRequest(session, pasted);
    await handOver(context, session, form, { browser, mayGiveUp: false });
    return { method: 'federated', url: form.action };
  }

  const link = pasted && parseDeepLink(pasted);
  const target = targetOf(options.path ?? link?.target ?? '/');
  const isDownload = options.download ?? link?.isDownload ?? false;
  if (isDownload && target === '/') throw usageError('A download needs the file, given with --path.');
  const chosenUrl = options.address === undefined ? link?.clusterUrl : clusterUrlOf(options.address);
  const { id, name, row } = await lookup(session, clusters, link?.clusterId ?? given, { detailed: true });

  const mayFederate = browser && !options.deepLink && !options.address && !isDownload;
  const isFederated = isForced || (mayFederate && (await isFlagOn(session, 'federatedLogin')));
  if (isFederated) {
    const form = await startFederatedLogin(session, id, target);
    if (await handOver(context, session, form, { browser, mayGiveUp: !isForced })) {
      return { id, name, method: 'federated', url: form.action };
    }
  }

  const { defaultAddress, defaultPort } = row as Cluster;
  const clusterUrl = chosenUrl ?? (defaultAddress ? clusterUrlOf(defaultAddress, defaultPort) : undefined);
  const url = formatDeepLink(session.origin, { clusterId: id, target, clusterUrl, isDownload });
  if (browser && (isFederated || !(await tryBrowser(context, url)))) {
    context.messages.notify({
      level: 'info',
      message: 'No browser could be opened here. Open the link yourself.',
    });
  }
  return { id, name, method: 'deepLink', url };
}

export async function openCluster(context: Context, given: string, options: OpenOptions): Promise<void> {
  const session = await context.session();
  const opened = await open(context, session, given.trim(), options);
  if (context.format !== 'table') return printRow(context, { fields: FIELDS }, session.display, opened);
  // On a line of its own and unwrapped, so that it can be copied.
  if (opened.method === 'deepLink') return context.out.write(`${opened.url}\n`);
  const message = `The browser is signing in to ${opened.name ?? new URL(opened.url).host}.`;
  context.messages.notify({ level: 'info', message });
}
