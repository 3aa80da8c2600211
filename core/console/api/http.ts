import { randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import type { Readable } from 'node:stream';
import { steadyTime, systemClock } from '#core/base/clock';
import { interrupted, RsctlError } from '#core/base/errors';
import type { Env } from '#core/base/host';
import { openChannel, type Channel } from './agents';
import { explainNetworkError, proxyRefused, timedOut, unsent } from './network-errors';
import { assertSecure } from './origin';
import type { Secrets } from './secrets';
import { describeReply, describeRequest } from './trace';
import { userAgentOf } from './user-agent';

export const MAX_REPLY_BYTES = 64 * 1024 * 1024;

export interface HttpRequest {
  method: 'GET' | 'POST' | 'DELETE';
  url: string;
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  signal?: AbortSignal;
  /** On a connection of its own, so that a stale kept-alive socket cannot leave the outcome of a change unknown. */
  fresh?: boolean;
}

export interface HttpReply<Body = string> {
  status: number;
  headers: IncomingHttpHeaders;
  body: Body;
}

export interface HttpOptions {
  env: Env;
  /** Milliseconds for a whole reply, or between two pieces of a streamed one. */
  timeout: number;
  secrets: Secrets;
  debug?: (line: string) => void;
  /** Hears each whole reply, and the milliseconds that it took. */
  onAnswer?: (request: HttpRequest, reply: HttpReply, took: number) => void;
}

async function decompressed(reply: IncomingMessage): Promise<Readable> {
  const encoding = reply.headers['content-encoding'];
  if (encoding !== 'gzip' && encoding !== 'br') return reply;
  const [zlib, { pipeline }] = await Promise.all([import('node:zlib'), import('node:stream')]);
  // A failure reaches the reader through the last stream, so the callback has nothing to do.
  return pipeline(reply, encoding === 'br' ? zlib.createBrotliDecompress() : zlib.createGunzip(), () => {});
}

/** HTTP with keep-alive, compression and time limits. It never follows a redirect. */
export class Http {
  private readonly channels = new Map<string, Promise<Channel>>();

  constructor(readonly options: HttpOptions) {}

  async send(request: HttpRequest): Promise<HttpReply> {
    const started = steadyTime(systemClock);
    const { body: pieces, ...head } = await this.exchange(request, false);
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of pieces) {
      size += chunk.length;
      if (size > MAX_REPLY_BYTES) {
        throw new RsctlError(
          'failed',
          `The reply is larger than the limit of ${MAX_REPLY_BYTES >> 20} MiB.`,
          {
            hint: 'Ask for less, with filters or --limit.',
          },
        );
      }
      chunks.push(chunk);
    }
    const reply = { ...head, body: Buffer.concat(chunks).toString('utf8') };
    const took = Math.round(steadyTime(systemClock) - started);
    this.options.debug?.(describeReply(reply, took, this.options.secrets));
    this.options.onAnswer?.(request, reply, took);
    return reply;
  }

  /** For downloads of any size. The caller must read the body to its end, or break out of it. */
  stream(request: HttpRequest): Promise<HttpReply<AsyncIterable<Uint8Array>>> {
    return this.exchange(request, true);
  }

  async close(): Promise<void> {
    for (const channel of await Promise.allSettled(this.channels.values())) {
      if (channel.status === 'fulfilled') channel.value.agent.destroy();
    }
  }

  private channel(url: URL, keepAlive: boolean): Promise<Channel> {
    const key = `${url.origin} ${keepAlive}`;
    const channel = this.channels.get(key) ?? openChannel(url, this.options.env, keepAlive);
    this.channels.set(key, channel);
    return channel;
  }

  private async exchange(request: HttpRequest, streaming: boolean) {
    const url = new URL(request.url);
    assertSecure(url);
    const { request: open, agent, ca } = await this.channel(url, !request.fresh);
    const { method, signal } = request;
    if (signal?.aborted) throw unsent(interrupted());
    const headers = {
      'user-agent': userAgentOf(this.options.env),
      'x-request-id': randomUUID(),
      'accept-encoding': 'gzip, br',
      ...request.headers,
    };
    this.options.debug?.(describeRequest({ ...request, headers }, this.options.secrets));

    let connected = false;
    let stopped: RsctlError | undefined;
    let stop: (reason: RsctlError) => void = () => {};
    const { timeout } = this.options;
    const timer = setTimeout(() => stop(timedOut(url, timeout, connected)), timeout);
    const onAbort = () => stop(connected ? interrupted() : unsent(interrupted()));
    signal?.addEventListener('abort', onAbort);
    const release = () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', onAbort);
    };
    const explain = (error: unknown) => stopped ?? explainNetworkError(url, error, connected);

    const reply = await new Promise<IncomingMessage>((resolve, reject) => {
      const outgoing = open(url, { method, headers, agent, ...(ca && { ca }) }, resolve);
      stop = (reason) => {
        stopped = reason;
        outgoing.destroy(reason);
        reject(reason);
      };
      // Only a request that was never handed to an open connection is known not to have arrived.
      outgoing.once('socket', (socket) => {
        if (!socket.connecting) connected = true;
        else socket.once(url.protocol === 'https:' ? 'secureConnect' : 'connect', () => (connected = true));
      });
      outgoing.once('proxyConnect', ({ statusCode }: { statusCode: number }) => {
        if (statusCode !== 200) stop(proxyRefused(url, statusCode));
      });
      outgoing.on('error', reject);
      outgoing.end(request.body);
    }).catch((error: unknown) => {
      release();
      throw explain(error);
    });

    async function* body(): AsyncGenerator<Uint8Array> {
      try {
        for await (const chunk of await decompressed(reply)) {
          if (streaming) timer.refresh();
          yield chunk as Uint8Array;
        }
      } catch (error) {
        throw explain(error);
      } finally {
        release();
      }
    }
    return { status: reply.statusCode ?? 0, headers: reply.headers, body: body() };
  }
}
