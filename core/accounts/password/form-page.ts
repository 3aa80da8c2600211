import { escapeHtml } from '#core/base/html';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { MINUTE } from '#core/base/clock';
import { RsctlError } from '#core/base/errors';
import type { Session } from '#core/console/session';
import type { FormPost } from './federated';

const LIFETIME_MINUTES = 2;

function pageOf({ action, fields }: FormPost, nonce: string): string {
  const inputs = Object.entries(fields).map(
    ([name, value]) => `<input type="hidden" name="${escapeHtml(name)}" value="${escapeHtml(value)}">`,
  );
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Signing in</title>
<form method="post" action="${escapeHtml(action)}">${inputs.join('')}<button>Continue to the cluster</button></form>
<script nonce="${nonce}">document.forms[0].submit()</script></html>`;
}

export interface FormPage {
  url: string;
  /** Resolves once a browser has fetched the page. */
  fetched(): Promise<void>;
  close(): void;
}

/** A browser can only be told to GET. This page posts the form; it holds a credential, so it is served once. */
export async function serveFormPage(
  { clock, signal }: Pick<Session, 'clock' | 'signal'>,
  form: FormPost,
): Promise<FormPage> {
  const path = `/${randomBytes(24).toString('base64url')}`;
  const nonce = randomBytes(16).toString('base64');
  let isUsed = false;
  let onSent = () => {};
  const sent = new Promise<void>((resolve) => (onSent = resolve));
  const server = createServer((request, response) => {
    if (isUsed || request.method !== 'GET' || request.url !== path) return void response.writeHead(404).end();
    isUsed = true;
    response.once('close', onSent).writeHead(200, {
      'content-type': 'text/html; charset=utf-8',
      'cache-control': 'no-store',
      'referrer-policy': 'origin',
      'content-security-policy': `default-src 'none'; script-src 'nonce-${nonce}'; frame-ancestors 'none'`,
    });
    response.end(pageOf(form, nonce));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const closed = new AbortController();

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    async fetched() {
      if (isUsed) return sent;
      await Promise.race([
        sent,
        clock.sleep(LIFETIME_MINUTES * MINUTE, AbortSignal.any([signal, closed.signal])),
      ]);
      if (isUsed) return sent;
      throw new RsctlError('failed', `No browser fetched the sign-in page in ${LIFETIME_MINUTES} minutes.`, {
        hint: 'The browser must run on this machine. From another one, use --deep-link.',
      });
    },
    close() {
      closed.abort();
      server.close();
      server.closeAllConnections();
    },
  };
}
