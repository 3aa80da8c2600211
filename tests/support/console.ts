import { expect, onTestFinished } from 'vitest';
import { startDemo } from '#demo';
import { argvOf, runCli, scratchFolder } from './cli';
import { virtualClock } from './clock';
import { realSchema } from './schema';
import { logSent } from './sent-log';

/** A handler for `answer` that replies with JSON, or with text as it is. */
export const reply =
  (body, status = 200, headers = {}) =>
  (response) => {
    const isText = typeof body === 'string';
    response.writeHead(status, { 'content-type': isText ? 'text/html' : 'application/json', ...headers });
    response.end(isText ? body : JSON.stringify(body));
  };

/** A handler that fails inside a 200, as the console does. */
export const graphqlError = (code, message) =>
  reply({ data: null, errors: [{ message, extensions: { code, trace: { traceId: 'dHJhY2U=' } } }] });

/**
 * A fresh demo console for one test, on the real schema where there is one.
 * The test fails if any request or reply broke the schema.
 */
export async function openConsole(options = {}) {
  const clock = options.clock ?? virtualClock();
  const folder = scratchFolder();
  const sent = [];
  const requests = [];
  const violations = [];
  const rules = [];

  const schema = await realSchema();
  const demo = await startDemo({
    clock,
    schema,
    onOperation(operation) {
      sent.push(operation);
      logSent(operation, schema);
    },
    onViolation: (message) => violations.push(message),
    async intercept(request, response, body) {
      const call = request.url === '/api/graphql' ? JSON.parse(body) : {};
      const root = /\{\s*(\w+)/.exec(call.query ?? '')?.[1];
      const seen = {
        url: request.url,
        headers: request.headers,
        body: String(body),
        root,
        variables: call.variables,
      };
      requests.push(seen);
      const rule = rules.find(({ where, times }) => times > 0 && (where === root || where === request.url));
      if (!rule || rule.skip-- > 0) return false;
      rule.times--;
      return (await rule.handler(response, seen)) !== false;
    },
    ...options,
  });
  onTestFinished(async () => {
    await demo.close();
    expect(violations).toEqual([]);
  });

  const env = {
    RSC_URL: demo.origin,
    RSC_CLIENT_ID: demo.credentials.clientId,
    RSC_CLIENT_SECRET: demo.credentials.clientSecret,
  };
  const rsctl = (line, more = {}) => runCli(line, { clock, folder, ...more, env: { ...env, ...more.env } });

  return {
    ...demo,
    clock,
    /** The commands' working and home folder. */
    folder,
    env,
    /** The operations that the console ran. */
    sent,
    /** Every HTTP request, even those that `answer` took. */
    requests,
    rsctl,
    mutations: () => sent.filter((operation) => operation.kind === 'mutation'),
    /** Runs a command that must succeed, and parses what it prints. */
    async json(line, more) {
      const { code, stdout, stderr } = await rsctl([...argvOf(line), '-o', 'json'], more);
      expect(code, stderr).toBe(0);
      return JSON.parse(stdout);
    },
    /** Answers a root field or a path in the console's place. A handler that returns false lets the request through. */
    answer(where, handler, { times = Infinity, skip = 0 } = {}) {
      rules.push({ where, handler, times, skip });
    },
  };
}
