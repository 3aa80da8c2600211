import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rootCertificates } from 'node:tls';
import { expect, test } from 'vitest';
import { openChannel } from '#core/console/api/agents';
import { openConsole } from '#tests/support/console';

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const [PEM] = rootCertificates;

async function withFile(content) {
  const demo = await openConsole();
  const path = join(demo.folder, 'file');
  writeFileSync(path, content);
  return { ...demo, path };
}

test.for([' pä55 ', ' pä55 \r\n\r\n', ' pä55 \n  \n', ' pä55 \r', '\ufeff pä55 \n', utf16(' pä55 \r\n')])(
  'a secret is sent without what an editor adds: %#',
  async (content) => {
    const demo = await withFile(content);
    await demo.json(
      'file restore app-01 /etc/hosts --snapshot latest --guest-user root --guest-password-file file --yes',
    );
    expect(demo.mutations()[0].variables.input.config.password).toBe(' pä55 ');
  },
);

test('a certificate may end its lines with CR', async () => {
  const { json } = await withFile(PEM.replaceAll('\n', '\r'));
  expect((await json('certificate add A --file file --dry-run'))[0].variables.input.certificate).toBe(PEM);
});

test('RSC_CA_CERT_FILE may be UTF-16', async () => {
  const { path } = await withFile(utf16(PEM));
  const { ca } = await openChannel(new URL('https://127.0.0.1'), { RSC_CA_CERT_FILE: path }, false);
  expect(ca).toEqual([...rootCertificates, PEM]);
});

test("a hash list may begin with Excel's sep= line", async () => {
  const { json } = await withFile(`sep=;\r\nMD5;File\r\n${'ab'.repeat(16)};a.exe\r\n`);
  expect((await json('threat-hunt start app-01 --hash-file file --dry-run'))[0].facts.For).toBe('1 hash');
});

test("a runbook's version may be in quotes", async () => {
  const { json } = await withFile('{ version: "1", name: A, stages: [{ name: b, steps: [{ wait: 1s }] }] }');
  expect(await json('runbook check file')).toHaveLength(1);
});

test.for(['frequency: null', 'retentionUnit: DAYZ'])('a schedule with %s is refused', async (setting) => {
  const { rsctl } = await withFile(`snapshotSchedule: { daily: { basicSchedule: { ${setting} } } }`);
  expect(await rsctl('sla edit Bronze --input file --dry-run')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('The daily schedule needs'),
  });
});
