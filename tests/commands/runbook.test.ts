import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HOUR } from '#core/base/clock';
import { graphqlError, openConsole } from '#tests/support/console';

const BOOK = `name: Payments
stages:
  - name: databases
    steps:
      - { action: workload restore, targets: [SalesDB], with: { at: latest } }
  - name: servers
    steps:
      - id: copies
        action: workload mount
        targets: [app-01, crm-01]
        with: { snapshot: clean, powerOn: true, network: false }
  - name: verify
    steps:
      - exec: [./smoke.sh]
finally:
  - { action: live-mount unmount, targets: { from: copies } }
`;

const single = (...steps) =>
  `name: One\nstages:\n${steps.map((step, at) => `  - name: s${at}\n    steps:\n      - ${step}\n`).join('')}`;

async function withBook(
  text,
  script = 'env | grep ^RSCTL_STAGE > ran; echo "$RSCTL_STEP_COPIES_NAMES" >> ran',
) {
  const demo = await openConsole();
  const path = (name) => join(demo.folder, name);
  const setScript = (body) => writeFileSync(path('smoke.sh'), `#!/bin/sh\n${body}\n`);
  writeFileSync(path('book.yaml'), text);
  setScript(script);
  chmodSync(path('smoke.sh'), 0o755);
  const rsctl = (line, more) => demo.rsctl(line, { ...more, env: { PATH: process.env.PATH } });
  async function run(line = 'runbook run book.yaml --yes', more) {
    const { code, stdout, stderr } = await rsctl(`${line} -o json`, more);
    const results = JSON.parse(stdout || '[]');
    return {
      code,
      stderr,
      results,
      told: results.map(({ stage, name, status }) => `${stage} ${name} ${status}`),
    };
  }
  const roots = () => demo.mutations().map(({ root }) => root);
  const mounts = async () => (await demo.json('live-mount list')).map(({ id }) => id);
  return { demo, path, setScript, rsctl, run, roots, mounts };
}

test('a runbook runs its stages in order, and removes its own mounts and no other', async () => {
  const { demo, path, run, roots, mounts } = await withBook(BOOK);
  await demo.json('workload mount app-01 --snapshot latest --name theirs --yes --wait');
  demo.clock.advance(HOUR / 60);
  const before = await mounts();
  const { code, told, stderr } = await run();
  expect([code, ...told.slice(0, 4)], stderr).toEqual([
    0,
    'databases SalesDB succeeded',
    'servers app-01 succeeded',
    'servers crm-01 succeeded',
    'verify ./smoke.sh done',
  ]);
  expect(
    roots()
      .map((root) => /restore|delete|mount/i.exec(root.replace(/LiveMount$/, ''))[0].toLowerCase())
      .slice(1),
  ).toEqual(['restore', 'mount', 'mount', 'delete', 'delete']);
  expect(readFileSync(path('ran'), 'utf8')).toBe('RSCTL_STAGE=verify\napp-01\ncrm-01\n');
  expect(await mounts()).toEqual(before);
  expect(await demo.json('journal get last')).toMatchObject({ targets: 'Payments', state: 'done', count: 6 });
});

test('a failure stops the later stages, unless it is allowed, and finally still runs', async () => {
  const steps = [
    '{ action: workload backup, targets: [legacy-erp] }',
    '{ action: workload backup, targets: [app-01] }',
  ];
  const text = `${single(...steps)}finally:\n  - exec: [./smoke.sh]\n`;
  expect(await (await withBook(text)).run()).toMatchObject({
    code: 7,
    told: ['s0 legacy-erp failed', 's1 app-01 skipped', 'finally ./smoke.sh done'],
  });
  expect(
    await (await withBook(text.replace('name: s0', 'name: s0\n    allowFailures: 1'))).run(),
  ).toMatchObject({
    code: 7,
    told: ['s0 legacy-erp failed', 's1 app-01 succeeded', 'finally ./smoke.sh done'],
  });
});

test.for([
  ['a bad name in the last stage', `${BOOK}  - { action: workload backup, targets: [nope] }`, '--yes', 3],
  ['a dry run', BOOK, '--dry-run', 0],
  ['read-only mode', BOOK, '--yes --read-only', 5],
  ['read-only mode, with only a program', single('exec: [./smoke.sh]'), '--yes --read-only', 5],
  ['no confirmation', single('exec: [./smoke.sh]'), '', 2],
  ['an approval that nobody can give', single('exec: [./smoke.sh]', 'approval: Go?'), '--yes', 2],
])('%s sends nothing and runs no program', async ([, text, flags, code]) => {
  const { path, run, roots } = await withBook(text);
  const ran = await run(`runbook run book.yaml ${flags}`);
  expect([ran.code, roots(), existsSync(path('ran'))], ran.stderr).toEqual([code, [], false]);
});

test('one review shows the whole, and confirms its greatest risk', async () => {
  const { rsctl } = await withBook(BOOK);
  const { code, stderr } = await rsctl('runbook run book.yaml', {
    tty: true,
    answers: [[/Type "Payments"/, 'Payments']],
  });
  expect([code, stderr]).toEqual([
    0,
    expect.stringMatching(/Restore SalesDB[^]*crm-01[^]*program \.\/smoke.sh[^]*unmount[^]*Type/),
  ]);
});

test.for([
  ['y', 0, 1],
  ['n', 7, 0],
])('an approval that is answered "%s" exits %i', async ([answer, code, sent]) => {
  const { rsctl, roots } = await withBook(
    single('approval: Is it safe?', '{ action: workload backup, targets: [app-01] }'),
  );
  const ran = await rsctl('runbook run book.yaml --yes', { tty: true, answers: [[/Is it safe\?/, answer]] });
  expect([ran.code, roots().length]).toEqual([code, sent]);
});

test('a late plan that is worse than the review stops, even with --yes', async () => {
  const { demo, run } = await withBook(
    single(
      '{ action: sla assign, targets: [app-01], with: { sla: Compliance-7y } }',
      '{ action: sla assign, targets: [app-01], with: { sla: Gold } }',
    ),
  );
  const { code, results } = await run();
  expect([code, results[1].message]).toEqual([7, expect.stringContaining('worse than the review')]);
  expect((await demo.json('workload get app-01')).sla).toBe('Compliance-7y');
});

test('targets come from a file, a filter or a variable, and a number stays as it was typed', async () => {
  const { path, run } = await withBook(
    single(
      '{ action: workload backup, targets: { file: list.csv } }',
      '{ action: workload backup, targets: { list: { name: "${part}", state: active } } }',
      'exec: [./smoke.sh, 1.10, "${word}", "$${part}"]',
    ),
    'echo "$#" "$@" > ran',
  );
  writeFileSync(path('list.csv'), 'name,sla\napp-01,Bronze\n');
  const { told, stderr } = await run('runbook run book.yaml --yes --var part=crm-01 --var "word=a, b: $(c)"');
  expect(told, stderr).toEqual(['s0 app-01 succeeded', 's1 crm-01 succeeded', 's2 ./smoke.sh done']);
  expect(readFileSync(path('ran'), 'utf8')).toBe('3 1.10 a, b: $(c) ${part}\n');
});

test.for([
  ['{ acton: workload backup }', /line 5: there is no key "acton".*action/],
  ['exec: ./smoke.sh --quick', /line 5: "exec" is a list/],
  ['exec: [./missing.sh]', /line 5: The program .\/missing.sh is missing/],
  ['{ wait: soon }', /line 5: .*soon/],
  ['{ wait: 1s, approval: Go }', /line 5: a step has exactly one of/],
  ['{ action: workload bakup, targets: [app-01] }', /line 5: workload has no action "bakup"/],
  ['{ action: workload backup, targets: [app-01], with: { sal: Gold } }', /line 5: There is no input "sal"/],
  ['{ action: workload backup, targets: { from: x } }', /line 5: no action before this stage has the id "x"/],
  ['{ action: workload backup, targets: ["${who}"] }', /line 5: \$\{who\} has no value/],
  ['{ action: runbook run }', /line 5: .*cannot be a step/],
])('`%s` is refused with its line', async ([step, message]) => {
  const { rsctl } = await withBook(single(step));
  expect(await rsctl('runbook check book.yaml')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
});

test('any file is a runbook or is refused as bad input', async () => {
  const { path, rsctl } = await withBook('');
  const key = fc.constantFrom(
    'id',
    'action',
    'targets',
    'with',
    'exec',
    'wait',
    'approval',
    'batch',
    'env',
    'x',
  );
  const step = fc.dictionary(
    key,
    fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom('workload backup', '1s', ['app-01'])),
    { maxKeys: 3 },
  );
  const property = fc.asyncProperty(fc.array(step, { maxLength: 2 }), async (steps) => {
    writeFileSync(path('book.yaml'), JSON.stringify({ name: 'x', stages: [{ name: 'a', steps }] }));
    const { code, stderr } = await rsctl('runbook check book.yaml');
    expect([0, 2, 3], stderr).toContain(code);
  });
  await fc.assert(property, { seed: 15, numRuns: 80 });
});

describe('a run that is cut short', () => {
  const interruptedAtMount = (demo, reason) => {
    const interruption = new AbortController();
    demo.answer('vSphereVMAsyncRequestStatus', () => (interruption.abort(reason), false), { times: 1 });
    return { signal: interruption.signal };
  };

  test('by Ctrl-C still removes the mounts that were being made', async () => {
    const { demo, run, mounts, roots } = await withBook(BOOK);
    const before = await mounts();
    expect((await run(undefined, interruptedAtMount(demo))).code).toBe(130);
    demo.clock.advance(HOUR);
    expect([roots().length, await mounts()]).toEqual([5, before]);
  });

  test('by a lost terminal is resumed from there, with nothing sent twice', async () => {
    const { demo, run, roots, path } = await withBook(BOOK);
    const first = await run(
      undefined,
      interruptedAtMount(demo, new Error('Interrupted', { cause: 'SIGHUP' })),
    );
    expect([first.code, roots().length]).toEqual([130, 3]);
    writeFileSync(path('book.yaml'), '');
    const { code, told, stderr } = await run('journal resume last --yes');
    expect([code, told.length, roots().length], stderr).toEqual([0, 6, 5]);
    expect([(await run('journal resume last --yes')).code, roots().length]).toEqual([0, 5]);
  });

  test('by a failure goes on with --retry-failed, from the same snapshot', async () => {
    const mount = '{ action: workload mount, targets: [app-01], with: { snapshot: latest } }';
    const { demo, run } = await withBook(single('{ action: workload backup, targets: [app-01] }', mount));
    const [{ variables }] = await demo.json('workload mount app-01 --snapshot latest --dry-run');
    demo.answer('vsphereOnDemandSnapshot', graphqlError(400, 'Busy'), { times: 1 });
    expect((await run()).code).toBe(7);
    expect((await run('journal resume last --yes')).told).toEqual(['s0 app-01 failed', 's1 app-01 skipped']);
    expect((await run('journal resume last --yes --retry-failed')).code).toBe(0);
    expect(demo.mutations().at(-1).variables).toEqual(variables);
  });
});

test('a second run of the same file at the same time is refused', async () => {
  const { demo, run, roots } = await withBook(single('{ action: workload backup, targets: [app-01] }'));
  let second;
  demo.answer('vsphereOnDemandSnapshot', async () => ((second = await run()), false), { times: 1 });
  expect([(await run()).code, second.code, roots().length]).toEqual([0, 2, 1]);
});

test('a first draft is a runbook that checks', async () => {
  const { demo, rsctl, path } = await withBook('');
  expect((await rsctl('runbook new app-01 SalesDB --anomalous')).code).toBe(0);
  expect(readFileSync(path('runbook.yaml'), 'utf8')).toMatch(/databases[^]*# SalesDB[^]*servers[^]*# app-01/);
  expect((await demo.json('runbook check runbook.yaml')).map(({ name }) => name)).toContain('fileserver-01');
  expect((await rsctl('runbook new app-01')).code).toBe(2);
});

test('an empty list does not widen a filter to everything', async () => {
  const step =
    '{ action: workload restore, targets: { list: { type: hyperv, sla: [] } }, with: { snapshot: latest } }';
  const { run, roots } = await withBook(single(step));
  expect([await run(), roots()]).toMatchObject([
    { code: 2, stderr: expect.stringContaining('empty list') },
    [],
  ]);
});

test('a resume does not pass a test whose mounts finally has removed', async () => {
  const restore =
    '  - name: live\n    steps:\n      - { action: workload backup, targets: [app-01] }\nfinally:';
  const { run, path, setScript, roots } = await withBook(BOOK.replace('finally:', restore), 'exit 1');
  expect((await run()).code).toBe(7);
  const sent = roots().length;
  setScript('touch ran');
  const { code, told } = await run('journal resume last --retry-failed --yes');
  expect([code, existsSync(path('ran')), roots().length]).toEqual([7, false, sent]);
  expect(told).toEqual(expect.arrayContaining(['verify ./smoke.sh failed', 'live app-01 skipped']));
  expect((await run('journal resume last --retry-failed --keep-going --yes')).told).toContain(
    'live app-01 succeeded',
  );
});
