import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import { expect, onTestFinished, test } from 'vitest';
import { builtConsole } from './support';

const NAME = 'console.example';

async function listening(server) {
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

function pipeTo(port, socket) {
  const onward = connect(port, '127.0.0.1');
  for (const [from, to] of [
    [socket, onward],
    [onward, socket],
  ])
    from.on('error', () => to.destroy()).pipe(to);
}

/** The demo behind TLS, with a certificate from an authority of its own. */
async function behindTls() {
  const demo = await builtConsole();
  const issue = (name, flags) =>
    execFileSync(
      'openssl',
      `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=${name} -keyout ${name}.key -out ${name}.pem ${flags}`
        .trim()
        .split(' '),
      { cwd: demo.folder, stdio: 'pipe' },
    );
  issue('ca', '');
  issue(
    'host',
    `-CA ca.pem -CAkey ca.key -addext subjectAltName=IP:127.0.0.1,DNS:${NAME} -addext basicConstraints=CA:FALSE`,
  );
  const [key, cert] = ['host.key', 'host.pem'].map((file) => readFileSync(join(demo.folder, file)));
  const identity = { key, cert };
  const port = await listening(
    createTlsServer(identity, (socket) => pipeTo(Number(new URL(demo.origin).port), socket)),
  );
  return { ...demo, port, identity, trust: { RSC_CA_CERT_FILE: join(demo.folder, 'ca.pem') } };
}

test('a private authority is trusted only once it is named, and no secret is sent before', async () => {
  const demo = await behindTls();
  const RSC_URL = `https://127.0.0.1:${demo.port}`;
  for (const line of ['cluster list', 'auth login --method existing'])
    expect(await demo.run(line, { RSC_URL }), line).toMatchObject({
      code: 6,
      stderr: expect.stringMatching(/not trusted[^]*RSC_CA_CERT_FILE/),
    });
  expect(demo.requests).toEqual([]);
  expect(await demo.run('workload backup app-01', { RSC_URL, ...demo.trust })).toMatchObject({
    code: 0,
    stderr: '',
  });
});

test('a proxy carries the traffic, over HTTP or TLS, and its refusal is explained', async () => {
  const demo = await behindTls();
  const asked = [];
  const proxy = createServer().on('connect', ({ url, headers }, socket) => {
    asked.push(url);
    if (headers['proxy-authorization'] !== `Basic ${btoa('me:proxy-secret')}`)
      return void socket.end('HTTP/1.1 407 Proxy Authentication Required\r\ncontent-length: 0\r\n\r\n');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeTo(demo.port, socket);
  });
  const port = await listening(proxy);
  const tlsPort = await listening(createTlsServer(demo.identity, (socket) => pipeTo(port, socket)));
  const through = (HTTPS_PROXY, line, more) =>
    demo.run(line, { RSC_URL: `https://${NAME}`, HTTPS_PROXY, ...demo.trust, ...more });

  for (const address of [
    `http://me:proxy-secret@127.0.0.1:${port}`,
    `https://me:proxy-secret@127.0.0.1:${tlsPort}`,
  ])
    expect(await through(address, 'workload backup app-01'), address).toMatchObject({ code: 0, stderr: '' });
  expect([...new Set(asked)]).toEqual([`${NAME}:443`]);

  const refused = await through(`http://me:wrong-secret@127.0.0.1:${port}`, 'cluster list --debug');
  expect([refused.code, refused.stderr]).toEqual([6, expect.stringMatching(/Error: The proxy .*407/)]);
  expect(refused.stderr).not.toContain('wrong-secret');

  asked.length = 0;
  const direct = { RSC_URL: `https://127.0.0.1:${demo.port}`, NO_PROXY: '127.0.0.1' };
  expect([(await through(`http://127.0.0.1:${port}`, 'cluster list', direct)).code, asked]).toEqual([0, []]);
});
