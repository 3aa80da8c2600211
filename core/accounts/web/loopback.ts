import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { isLoopback } from '#core/console/api/origin';
import { asRsctlError, codeOf, messageOf, RsctlError, usageError } from '#core/base/errors';
import { hiddenFields, markup, page, PAGE_HEADERS } from '#core/base/html';
import { codeIn, randomText, type Attempt } from './oauth';
import type { SamlForm } from './providers';

export interface Loopback {
  /** The redirect address, with the port that was chosen where it said 0. */
  redirect: string;
  code: Promise<string>;
  /** Serves a page that signs in at the provider and then leads to `next`. Returns its address. */
  offerProvider(form: SamlForm, next: string): string;
  close(): void;
}

/** Whether rsctl can itself receive a redirect to this address. Refuses one that could leak the code. */
export function canListenAt(redirect: string): boolean {
  const url = URL.canParse(redirect) ? new URL(redirect) : undefined;
  if (url?.protocol === 'https:') return false;
  if (url?.protocol === 'http:' && isLoopback(url)) return true;
  throw usageError(
    `"${redirect}" cannot be the redirect address.`,
    'Use HTTP on loopback, such as http://localhost:8001/callback, or HTTPS.',
  );
}

async function listen(url: URL, handler: RequestListener) {
  const isNamed = url.hostname === 'localhost';
  const servers: Server[] = [];
  const bind = async (port: number, address: string) => {
    const server = createServer(handler);
    await once(server.listen(port, address), 'listening');
    servers.push(server);
    return (server.address() as AddressInfo).port;
  };
  const close = () => servers.forEach((server) => server.close().closeAllConnections());
  try {
    const port = await bind(
      Number(url.port || 80),
      isNamed ? '127.0.0.1' : url.hostname.replace(/[[\]]/g, ''),
    );
    // A browser may take localhost to mean either address. A machine without IPv6 is fine.
    if (isNamed) {
      await bind(port, '::1').catch((error: unknown) => {
        if (codeOf(error) === 'EADDRINUSE') throw error;
      });
    }
    return { port, close };
  } catch (error) {
    close();
    const why = codeOf(error) === 'EADDRINUSE' ? 'the port is in use' : messageOf(error);
    throw new RsctlError('failed', `Cannot wait for the browser at ${url.host}: ${why}.`, {
      hint: 'Free the port, give another registered address with --oauth-redirect, or use --no-browser.',
    });
  }
}

// The relay state is the console's own, so nothing can make the provider return to the authorization page.
const providerPage = ({ name, action, fields }: SamlForm, next: string) =>
  page(
    'rsctl',
    'Sign in, in two steps',
    markup`<p>The first opens a new tab. Once it shows the console, come back here.</p>
<form method="post" action="${action}" target="_blank">${hiddenFields(fields)}
<button>1. Sign in with ${name}</button></form><a class="button" href="${next}">2. Continue</a>`,
  );

/** Waits for the redirect. Requests that are not the answer to this attempt are turned away, and end nothing. */
export async function openLoopback(redirect: string, attempt: Attempt): Promise<Loopback> {
  const url = new URL(redirect);
  const pages = new Map<string, string>();
  let settle: (result: string | RsctlError) => void = () => {};
  const code = new Promise<string>((resolve, reject) => {
    settle = (result) => (typeof result === 'string' ? resolve(result) : reject(result));
  });
  code.catch(() => {});

  const { port, close } = await listen(url, ({ method, url: target = '' }, response) => {
    const send = (status: number, body: string) => response.writeHead(status, PAGE_HEADERS).end(body);
    const say = (status: number, title: string, text: string) =>
      send(status, page('rsctl', title, markup`<p>${text}</p>`));
    const offered = pages.get(target);
    if (offered) return send(200, offered);
    if (method !== 'GET' || target.split('?')[0] !== url.pathname) {
      return say(404, 'Nothing here', 'rsctl is waiting for a sign-in.');
    }
    // Settling closes the server, so the page must have left first.
    try {
      const received = codeIn(target, attempt);
      response.once('close', () => settle(received));
      return say(200, 'Return to your terminal', 'rsctl is finishing the sign-in. You can close this tab.');
    } catch (thrown) {
      const error = asRsctlError(thrown);
      if (error.kind !== 'usage') response.once('close', () => settle(error));
      return say(400, 'Not signed in', `${error.message} ${error.hint ?? ''}`);
    }
  });

  const isChosen = url.port === '0';
  url.port = String(port);
  return {
    // The console compares the text, so it stays as it was given.
    redirect: isChosen ? url.href : redirect,
    code,
    close,
    offerProvider(form, next) {
      const path = `/start/${randomText()}`;
      pages.set(path, providerPage(form, next));
      return url.origin + path;
    },
  };
}
