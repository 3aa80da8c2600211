import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withoutSecrets } from '#demo/base/secrets';
import { openConsole } from '#tests/support/console';
import { ACTION_EXAMPLES, runExample } from './action-examples';

const secretKeys = ({ inputs }) => Object.keys(inputs).filter((key) => inputs[key].type === 'secret');
const flagOf = (key) => `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
const givesSecret = ({ action, example }) =>
  secretKeys(action).some((key) => example.includes(`${flagOf(key)} `));

const PASSWORD = '--password-file password.txt';
const RECEIVERS = [
  '--token-file password.txt',
  `--username u ${PASSWORD}`,
  '--token-url https://id.example/t --client-id c --client-secret-file password.txt',
];

/** For actions whose own examples give no secret. */
const FURTHER = [
  'cluster add-certificate london-01 --name web --file ca.pem --key-file archive-key.pem',
  'cluster register paris-01 --nodes-file nodes.json',
  `cluster set-proxy tokyo-01 --protocol http --host proxy.example --port 3128 --username u ${PASSWORD}`,
  'file restore app-01 /etc/hosts --snapshot latest --guest-user root --guest-password-file password.txt',
  'integration create edr --type crowd-strike --url https://edr.example --client-id c --client-secret-file password.txt',
  'snmp set london-01 --community-file password.txt',
  ...RECEIVERS.map((flags) => `webhook create a --url https://hooks.example/a --severity critical ${flags}`),
  ...RECEIVERS.map((flags) => `webhook edit siem ${flags}`),
  `workload restore mysql-shop --snapshot latest --user dba ${PASSWORD}`,
  `workload export mysql-shop --instance mysql-staging --overwrite --snapshot latest --user dba ${PASSWORD}`,
].map((example) => ({
  ...ACTION_EXAMPLES.find(({ noun, verb }) => example.startsWith(`${noun} ${verb} `)),
  example,
}));
const CASES = [...ACTION_EXAMPLES.filter(givesSecret), ...FURTHER];

/** The forms in which a secret could show: whole, line by line, encoded, or as the secret member of a JSON file. */
function formsOf(text) {
  const members = [...text.matchAll(/"\w*(?:key|token|secret)":\s*"([^"]+)"/gi)].map(([, value]) => value);
  const lines = text.split('\n').filter((line) => line.length >= 6 && !line.startsWith('-----'));
  return [...members, ...lines, JSON.stringify(text).slice(1, -1), Buffer.from(text).toString('base64')];
}

const filesIn = (folder) =>
  existsSync(folder)
    ? readdirSync(folder, { recursive: true, withFileTypes: true })
        .filter((one) => one.isFile())
        .map((one) => [one.name, readFileSync(join(one.parentPath, one.name), 'utf8')])
    : [];

test('every action that takes a secret has an example that gives one', () => {
  const isCovered = ({ action }) =>
    secretKeys(action).length === 0 || CASES.some((one) => one.action === action);
  expect(ACTION_EXAMPLES.filter((one) => !isCovered(one)).map(({ example }) => example)).toEqual([]);
});

test.for(CASES)('$example shows its secrets to none but the console', async (one) => {
  const line = one.example.replace(/ --(dry-run|yes)\b(?!.*&&)/g, '');
  for (const flags of ['--dry-run', '--dry-run -o json', '--yes']) {
    const demo = await openConsole();
    let secrets;
    const { code, stdout, stderr } = await runExample(
      demo,
      { ...one, example: `${line} --debug ${flags}` },
      ({ inputs }, plan) => {
        const files = secretKeys(one.action).flatMap((key) => inputs[key] ?? []);
        secrets = files.map((file) => readFileSync(join(demo.folder, file), 'utf8').trim());
        return plan();
      },
    );
    expect([0, 8], stderr).toContain(code);
    expect(secrets).not.toEqual([]);
    const places = [
      ['the line', line],
      ['stdout', stdout],
      ['stderr', stderr],
      ["the demo's file", JSON.stringify(demo.mutations().map(({ variables }) => withoutSecrets(variables)))],
      ...filesIn(join(demo.folder, 'config')),
    ];
    const leaks = secrets
      .flatMap(formsOf)
      .flatMap((form) =>
        places.filter(([, text]) => text.includes(form)).map(([place]) => `${flags}: ${place} has ${form}`),
      );
    expect(leaks).toEqual([]);
  }
});
