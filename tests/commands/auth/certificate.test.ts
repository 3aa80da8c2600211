import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { createServer } from 'node:tls';
import { expect, onTestFinished, test } from 'vitest';
import { signedOutConsole } from './support';

const hasOpenssl = spawnSync('openssl', ['version']).status === 0;

/** The demo console behind a self-signed certificate, made afresh so that no key is kept in the repository. */
async function behindTls(demo) {
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=demo -keyout key.pem -out cert.pem';
  execFileSync('openssl', [...request.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1'], {
    cwd: demo.folder,
    stdio: 'ignore',
  });
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => readFileSync(join(demo.folder, name)));
  const { hostname, port } = new URL(demo.origin);
  const server = createServer({ key, cert }, (socket) =>
    pipeline(socket, connect(Number(port), hostname), socket, () => {}),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `https://127.0.0.1:${server.address().port}`;
}

test.runIf(hasOpenssl)('login sends no secret to an untrusted server, until its CA is named', async () => {
  const demo = await signedOutConsole();
  const origin = await behindTls(demo);
  const stdin = JSON.stringify({ ...demo.account(), access_token_uri: `${origin}/api/client_token` });
  const login = (env) => demo.rsctl('auth login --credentials -', { stdin, env });

  const refused = await login({});
  expect(refused).toMatchObject({ code: 6, stderr: expect.stringMatching(/not trusted.*RSC_CA_CERT_FILE/s) });
  expect(demo.requests).toEqual([]);
  expect(existsSync(demo.profilesPath)).toBe(false);

  const trusted = await login({ RSC_CA_CERT_FILE: join(demo.folder, 'cert.pem') });
  expect(trusted.code, trusted.stderr).toBe(0);
  expect(demo.count('/api/client_token')).toBe(1);
});
