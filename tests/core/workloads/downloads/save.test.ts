import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { nameInDisposition, safeFileName } from '#core/workloads/downloads/file-name';
import { openConsole, reply } from '#tests/support/console';

/** A console whose download center holds one file, served by `handler`. */
async function serving(handler, filename = 'a.csv') {
  const demo = await openConsole();
  const downloads = [{ externalId: 'f1', filename, state: 'READY' }];
  demo.answer('allUserFiles', reply({ data: { allUserFiles: [{ downloads }] } }));
  demo.answer('/file-downloads/f1', handler);
  const out = join(demo.folder, 'out');
  const save = (flags = '', more) => demo.rsctl(`download save f1 --dir out ${flags}`, more);
  return { ...demo, out, save, files: () => readdirSync(out) };
}

const file = (text) => reply(text, 200, { 'content-type': 'text/csv' });

test('any name becomes one plain, visible file name', () => {
  const piece = fc.oneof(
    fc.constantFrom('..', '.', '/', '\\', '\0', ' ', '-', 'nul', '語'.repeat(90)),
    fc.string(),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const name = safeFileName(pieces.join(''));
      expect(name).toMatch(/^[^.\s/\\-][^/\\]*$/);
      expect(name).not.toMatch(/\p{Cc}|^nul(\.|$)|[. ]$/iu);
      expect(Buffer.byteLength(name)).toBeLessThan(255);
    }),
    { seed: 4 },
  );
  expect(safeFileName('月次 report.csv')).toBe('月次 report.csv');
  expect(nameInDisposition(`attachment; filename="a.csv"; filename*=UTF-8''%E6%9C%88.csv`)).toBe('月.csv');
});

test('a name stays in the folder, and replaces a file only when asked to', async () => {
  let version = 0;
  const { save, files, out } = await serving((response) => file(`v${++version}`)(response), '../../.profile');
  expect((await save('--read-only')).code).toBe(0);
  expect(files()).toEqual(['profile']);
  expect(statSync(join(out, 'profile')).mode & 0o777).toBe(0o600);
  expect(await save()).toMatchObject({ code: 2, stderr: expect.stringContaining('--overwrite') });
  expect((await save('--overwrite')).code).toBe(0);
  expect(readFileSync(join(out, 'profile'), 'utf8')).toBe('v2');
});

test('a file that appears during the download is kept', async () => {
  const { save, files, out } = await serving((response) => {
    writeFileSync(join(out, 'a.csv'), 'mine');
    file('theirs')(response);
  });
  expect((await save()).code).toBe(2);
  expect(files()).toEqual(['a.csv']);
  expect(readFileSync(join(out, 'a.csv'), 'utf8')).toBe('mine');
});

test.for([
  ['a web page', reply('<html>Sign in</html>'), 1],
  ['an error', reply({ code: 404, message: 'gone' }, 404), 3],
  ['a redirect loop', reply('', 302, { location: '/file-downloads/f1' }), 1],
  [
    'half a file',
    (response) =>
      void response.writeHead(200, { 'content-length': 9 }).write('half', () => response.destroy()),
    6,
  ],
])('%s leaves nothing behind', async ([, handler, code]) => {
  const { save, files } = await serving(handler);
  expect((await save()).code).toBe(code);
  expect(files()).toEqual([]);
});

test('a terminal shows progress, and Ctrl-C leaves nothing behind', async () => {
  const { save, files } = await serving(
    (response) => void response.writeHead(200, { 'content-length': 8 }).write('half'),
  );
  const ctrlC = new AbortController();
  const onStderr = (text) => text.includes('4 B of 8 B (50%)') && ctrlC.abort();
  expect((await save('', { tty: true, signal: ctrlC.signal, onStderr, env: { TERM: 'xterm' } })).code).toBe(
    130,
  );
  expect(files()).toEqual([]);
});

test('the token does not follow a redirect to another origin', async () => {
  const tokens = [];
  const storage = createServer((request, response) => {
    tokens.push(request.headers.authorization);
    file('data')(response);
  });
  await once(storage.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void storage.close());
  const location = `http://127.0.0.1:${storage.address().port}/a?signature=very-secret-signature`;
  const { save, files, requests } = await serving(reply('', 302, { location }));
  const { code, stderr } = await save('--debug');
  expect([code, files(), tokens]).toEqual([0, ['a.csv'], [undefined]]);
  expect(stderr).not.toContain('very-secret-signature');
  expect(requests.at(-1).headers.authorization).toMatch(/^Bearer /);
});

test.each(['report export "SLA compliance" --dir out', 'file download app-01 /etc/hosts --overwrite'])(
  '%s is refused without --wait',
  async (line) => {
    const demo = await openConsole();
    expect(await demo.rsctl(line)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('without --wait'),
    });
    expect(demo.mutations()).toEqual([]);
  },
);

const bytes = (text, headers) => reply(text, 200, { 'content-type': 'application/octet-stream', ...headers });
const ATTACHED = { 'content-disposition': 'attachment' };

test.for([
  ['nothing', 'a.csv', file(''), 1],
  ['a JSON error', 'a.csv', reply({ code: 403, message: 'expired' }), 1],
  ['a JSON error', 'a.json', reply({ errors: [{ message: 'expired' }], data: null }), 1],
  ['an XML error', 'a.txt', bytes('<?xml version="1.0"?>\n<Error><Code>AccessDenied</Code></Error>'), 1],
  ['a mislabelled page', 'a.zip', bytes('\ufeff<!-- sso --><!DOCTYPE html><p>Hello', ATTACHED), 1],
  ['a sign-in page', 'a.html', reply('<html><input type="password"></html>'), 1],
  ['a message', 'a.pdf', reply('Unauthorized'), 1],
  ['the start of an archive', 'a.zip', bytes('PK\x03\x04half'), 6],
  [
    'a reply with no end',
    'a.csv',
    (response) => void response.socket.end('HTTP/1.1 200 OK\r\n\r\na,b\n1,'),
    6,
  ],
])('%s does not replace a good %s', async ([, name, handler, code]) => {
  let serve = file('good\0');
  const { save, files, out } = await serving((response) => serve(response), name);
  expect((await save()).code).toBe(0);
  serve = handler;
  expect((await save('--overwrite')).code).toBe(code);
  expect([files(), readFileSync(join(out, name), 'utf8')]).toEqual([[name], 'good\0']);
});

test.for([
  ['package.json', reply({ name: 'app', message: 'hello' })],
  ['web.config', bytes('<?xml version="1.0"?><configuration/>')],
  ['login.php', bytes('<html><input type="password">', ATTACHED)],
  ['a.zip', bytes('PK\x03\x04..PK\x05\x06')],
])('a recovered %s is saved', async ([name, handler]) => {
  expect((await (await serving(handler, name)).save()).code).toBe(0);
});
