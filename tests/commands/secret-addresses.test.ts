import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { graphqlError, openConsole } from '#tests/support/console';

const WEBHOOK = 'webhook create w1 --url https://siem.acme.example/in?token=hush-1 --audit --yes';

const journalOf = ({ folder }) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.ndjson'))
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join('');

test.for([
  WEBHOOK,
  'webhook edit siem --url https://siem.acme.example/in?token=hush-1 --yes',
  'cluster download-package london-01 --to 9.4.0 --url https://u:hush-2@pkg.acme.example/p?sig=hush-1 --md5 0123456789abcdef0123456789abcdef',
])('the credentials in an address reach only the console: %s', async (line) => {
  const demo = await openConsole();
  const [dry, real] = [await demo.rsctl(`${line} --dry-run`), await demo.rsctl(`${line} --debug`)];
  expect([dry.code, real.code]).toEqual([0, 0]);
  expect(JSON.stringify(demo.mutations())).toContain('hush-1');
  expect(journalOf(demo)).toContain('acme.example');
  expect(dry.stdout + dry.stderr + real.stdout + real.stderr + journalOf(demo)).not.toContain('hush');
});

test('a resume does not send the mask in place of the secret', async () => {
  const demo = await openConsole();
  demo.answer('createWebhookV2', graphqlError(400, 'No'), { times: 1 });
  const first = await demo.rsctl(`${WEBHOOK} -o json`);
  expect([first.code, first.stdout + first.stderr]).toEqual([1, expect.not.stringContaining('hush')]);
  const resumed = await demo.rsctl('journal resume last --retry-failed --yes');
  expect(resumed.code).not.toBe(0);
  expect(resumed.stdout + resumed.stderr).toContain('--url held a secret');
  expect(demo.mutations()).toEqual([]);
});

test('a retry from results takes the address when it is given again, and not its mask', async () => {
  const demo = await openConsole();
  demo.answer('createWebhookV2', graphqlError(400, 'No'), { times: 1 });
  const { stdout: stdin } = await demo.rsctl(`${WEBHOOK} -o json`);
  const retry = 'webhook create --from - --only-failed --yes';
  expect([(await demo.rsctl(retry, { stdin })).code, demo.mutations()]).toEqual([2, []]);
  const again = await demo.rsctl(`${retry} --url https://siem.acme.example/in?token=hush-1`, { stdin });
  expect([again.code, JSON.stringify(demo.mutations())], again.stderr).toEqual([
    0,
    expect.stringContaining('hush-1'),
  ]);
});
