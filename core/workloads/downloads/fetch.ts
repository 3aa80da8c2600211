import { ConsoleError, faultsOf, strangeReply } from '#core/console/api/faults';
import type { HttpReply } from '#core/console/api/http';
import { parseJson } from '#core/base/json';
import { RsctlError } from '#core/base/errors';
import type { Session } from '#core/console/session';

const MAX_REDIRECTS = 5;
const MAX_ERROR_BYTES = 64 * 1024;

export type FileReply = HttpReply<AsyncIterable<Uint8Array>>;

async function startOf(body: FileReply['body']): Promise<string> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of body) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > MAX_ERROR_BYTES) break;
  }
  return bytes.toString('utf8');
}

function resolved(address: string, base: string): URL {
  if (address && URL.canParse(address, base)) return new URL(address, base);
  throw new RsctlError('failed', 'The console gave no usable address for the file.');
}

async function follow({ http, origin, secrets, signal }: Session, address: string, token: string) {
  let url = resolved(address, origin);
  let isOnConsole = true;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    // Once another host has had a say in the address, the token is not sent again.
    isOnConsole &&= url.origin === origin;
    // A storage link's query is its signature.
    if (!isOnConsole && url.search) secrets.add(url.search.slice(1));
    const headers = {
      'accept-encoding': 'identity',
      ...(isOnConsole && { authorization: `Bearer ${token}` }),
    };
    const reply = await http.stream({ method: 'GET', url: url.href, headers, signal, fresh: true });
    if (reply.status === 200) return reply;

    const refusal = { ...reply, body: await startOf(reply.body) };
    if ([301, 302, 303, 307, 308].includes(reply.status) && reply.headers.location) {
      url = resolved(reply.headers.location, url.href);
    } else if (isOnConsole) {
      throw new ConsoleError(faultsOf(refusal, parseJson(refusal.body))[0] ?? strangeReply(refusal), secrets);
    } else {
      throw new RsctlError('failed', `${url.host} answered HTTP ${reply.status} instead of the file.`, {
        hint: 'The link may have expired. Try again.',
      });
    }
  }
  throw new RsctlError('failed', `The download was redirected more than ${MAX_REDIRECTS} times.`);
}

/** Opens a file at a URL, or at a path on the console. The caller must read the body. */
export const fetchFile = (session: Session, address: string): Promise<FileReply> =>
  session.api.transport.withToken((token) => follow(session, address, token));
