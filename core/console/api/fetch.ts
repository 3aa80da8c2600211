import type { HttpReply, HttpRequest } from './http';

/** The part of a `Response` that a client of text needs. Node's own class would load all of its fetch. */
export class TextResponse {
  readonly status: number;
  readonly ok: boolean;
  readonly headers: { get(name: string): string | null };

  constructor(readonly reply: HttpReply) {
    this.status = reply.status;
    this.ok = reply.status >= 200 && reply.status < 300;
    this.headers = { get: (name) => reply.headers[name.toLowerCase()]?.toString() ?? null };
  }

  text(): Promise<string> {
    return Promise.resolve(this.reply.body);
  }
}

/** `fetch` for text, over our own HTTP. `Connection: close` asks for a connection of the request's own. */
export function fetchOver(send: (request: HttpRequest) => Promise<HttpReply>) {
  return async (url: string | URL, init: FetchInit = {}): Promise<TextResponse> => {
    const { method = 'GET', body, signal } = init;
    const { connection, ...headers } = Object.fromEntries(
      Array.from(init.headers ?? [], ([name, value]) => [name.toLowerCase(), value]),
    );
    const fresh = connection === 'close';
    return new TextResponse(await send({ method, url: String(url), headers, body, signal, fresh }));
  };
}

interface FetchInit extends Partial<Pick<HttpRequest, 'method' | 'body' | 'signal'>> {
  headers?: Iterable<[string, string]>;
}
