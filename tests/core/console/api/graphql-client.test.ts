import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { ConsoleClient } from '#core/console/api/graphql-client';
import { Http } from '#core/console/api/http';
import { Secrets } from '#core/console/api/secrets';

async function answering(status, headers, text) {
  const seen = [];
  const server = createServer(async (request, reply) => {
    seen.push({ port: request.socket.remotePort, headers: request.headers, body: await json(request) });
    reply.writeHead(status, headers).end(text);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const http = new Http({ env: {}, timeout: 20_000, secrets: new Secrets() });
  onTestFinished(() => http.close().then(() => void server.close()));
  const client = new ConsoleClient(`http://127.0.0.1:${server.address().port}`, http);
  const send = (kind, name, variables = {}) => client.send({ kind, name, document: '{ a }', variables }, 't');
  return { seen, send };
}

test('queries share a connection, each change has its own, and all carry the CSRF token', async () => {
  const { seen, send } = await answering(200, { 'x-csrf-token': 'given' }, '{"data":{"a":1}}');
  for (const kind of ['query', 'mutation', 'mutation', 'query']) await send(kind);
  const ports = seen.map(({ port }) => port);
  expect(ports.map((port) => ports.indexOf(port))).toEqual([0, 1, 2, 0]);
  expect(seen.map(({ headers }) => headers['x-csrf-token'])).toEqual([undefined, 'given', 'given', 'given']);
});

test('requests at once keep their own names, though they share their variables', async () => {
  const { seen, send } = await answering(200, {}, '{"data":{"a":1}}');
  const variables = { id: 1 };
  await Promise.all(['A', 'B'].map((name) => send('query', name, variables)));
  expect(seen.map(({ body }) => body.operationName).sort()).toEqual(['A', 'B']);
});

test.for([
  [200, {}, '{"data":{"a":1},"errors":null}', { data: { a: 1 }, faults: [] }],
  [200, {}, '{"data":{"a":1},"errors":["no b"]}', { data: { a: 1 }, faults: [{ message: 'no b' }] }],
  [200, {}, '{"code":16,"message":"expired"}', { faults: [{ code: 401, message: 'expired' }] }],
  [403, {}, '{"message":"not yours"}', { faults: [{ code: 403, fromConsole: true }] }],
  [200, { 'content-type': 'text/html' }, '<html>', { faults: [{ fromConsole: false }] }],
  [302, { location: '/login' }, '', { faults: [{ message: expect.stringContaining('to /login') }] }],
])('HTTP %i %j with %s is read', async ([status, headers, text, answer]) => {
  const { send } = await answering(status, headers, text);
  expect(await send('query')).toMatchObject(answer);
});
