import { describe, expect, test } from 'vitest';
import { loadResource } from '#core/catalog/resources';
import { planAction } from '#core/engine/change/plan';
import { resultsOf, runPlan } from '#core/engine/change/run';
import { defineUntargetedAction } from '#core/model';
import { graphqlError, openConsole, reply } from '#tests/support/console';
import { demoSession } from '#tests/tui/demo-session';

const planOf = async (session, noun, verb, request) => {
  const resource = await loadResource(noun);
  return planAction(session, resource, resource.actions[verb], request);
};

describe('the prompts', () => {
  test.for([
    ['webhook disable siem', /Go on\?/, 'y', 1],
    ['webhook disable siem', /Go on\?/, 'n', 0],
    ['webhook disable siem', /Go on\?/, '', 0],
    ['webhook disable siem', /Go on\?/, 'yellow', 0],
    ['workload restore crm-01 --snapshot latest', /Type "crm-01"/, 'crm-01', 1],
    ['workload restore crm-01 --snapshot latest', /Type "crm-01"/, 'y', 0],
    ['workload restore crm-01 --snapshot latest', /Type "crm-01"/, '', 0],
    ['workload restore crm-01 --snapshot latest', /Type "crm-01"/, 'crm-0', 0],
    ['workload restore crm-01 --snapshot latest', /Type "crm-01"/, 'CRM-01', 0],
    ['tag-rule delete dev-machines', /Type "dev-machines"/, ' dev-machines ', 1],
  ])('`%s` asks %s, and %j sends %i', async ([line, prompt, answer, sent]) => {
    const demo = await openConsole();
    const { code, stderr } = await demo.rsctl(line, { tty: true, answers: [[prompt, answer]] });
    expect(stderr).toMatch(prompt);
    expect([code, demo.mutations().length], stderr).toEqual([sent ? 0 : 2, sent]);
  });

  test('a yes does not stand for the typed name', async () => {
    const { session, server } = await demoSession();
    const plan = await planOf(session, 'workload', 'restore', {
      targets: ['crm-01'],
      inputs: { snapshot: 'latest' },
    });
    await expect(resultsOf(runPlan(session, plan, { confirm: () => ({ agreed: true }) }))).rejects.toThrow(
      'Not confirmed',
    );
    expect(server.mutations()).toEqual([]);
  });

  test('read-only mode refuses before it asks', async () => {
    const demo = await openConsole();
    const { code, stderr } = await demo.rsctl('webhook delete siem --read-only');
    expect([code, stderr]).toEqual([5, expect.stringContaining('refused "webhook delete"')]);
  });
});

describe('a plan', () => {
  const planWith = (session, plan) =>
    planAction(
      session,
      { name: 'thing', actions: {} },
      defineUntargetedAction({ risk: 'reversible', plan }),
      {},
    );
  const deleteWebhook = {
    kind: 'mutation',
    root: 'deleteWebhookV2',
    document: 'mutation { deleteWebhookV2(input: { id: 1 }) }',
  };
  const webhooks = { kind: 'query', root: 'allWebhooksV2', document: '{ allWebhooksV2 { name } }' };

  test('cannot send a mutation', async () => {
    const { session, server } = await demoSession();
    const plan = planWith(session, ({ api }) => api.send(deleteWebhook, {}));
    await expect(plan).rejects.toThrow('while planning');
    expect(server.mutations()).toEqual([]);
  });

  test('cannot keep its session for later', async () => {
    const { session } = await demoSession();
    let kept;
    await planWith(session, async ({ api }) => {
      kept = api.with({ pageSize: 1 });
      return { unchanged: String(await kept.send(webhooks, {})) };
    });
    await expect(kept.send(webhooks, {})).rejects.toThrow('finished plan');
  });

  test('takes no reply from which a field was withheld', async () => {
    const { session, server } = await demoSession();
    const errors = [{ message: 'Denied', path: ['allWebhooksV2', 0, 'name'], extensions: { code: 403 } }];
    server.answer('allWebhooksV2', reply({ data: { allWebhooksV2: [{ name: null }] }, errors }));
    const plan = planWith(session, async ({ api }) => ({ unchanged: String(await api.send(webhooks, {})) }));
    await expect(plan).rejects.toMatchObject({ kind: 'forbidden' });
  });
});

describe('a change is read back', () => {
  test('and is pending while it does not show', async () => {
    const demo = await openConsole();
    demo.answer('deleteWebhookV2', reply({ data: { deleteWebhookV2: null } }));
    expect((await demo.rsctl('webhook delete siem --yes')).code).toBe(8);
  });

  test('and is unknown where the read fails', async () => {
    const demo = await openConsole();
    demo.answer(
      'allWebhooksV2',
      (response) => demo.mutations().length > 0 && graphqlError(403, 'Denied')(response),
    );
    expect((await demo.rsctl('webhook delete siem --yes')).code).toBe(6);
  });

  test('whole, so that a withheld row is not taken for a deleted one', async () => {
    const demo = await openConsole();
    const errors = [{ message: 'Denied', path: ['allWebhooksV2', 0, 'id'], extensions: { code: 403 } }];
    const withheld = reply({ data: { allWebhooksV2: [{ id: null }] }, errors });
    demo.answer('allWebhooksV2', (response) => demo.mutations().length > 0 && withheld(response));
    expect((await demo.rsctl('webhook delete siem --yes')).code).toBe(6);
  });
});

test('a reader that leaves a run stops what is not yet sent', async () => {
  const { session, server } = await demoSession();
  const plan = await planOf(session, 'workload', 'backup', { targets: ['app-01', 'crm-01', 'billing-01'] });
  for await (const event of runPlan(session, plan, { batch: 1 })) if (event.type === 'answered') break;
  expect(server.mutations()).toHaveLength(1);
});

test('a plan asks what its most harmful step asks', async () => {
  const { session } = await demoSession();
  const step = (risk) => ({ summary: risk, risk, apply: async () => ({}) });
  const action = defineUntargetedAction({
    risk: 'reversible',
    plan: () => ['reversible', 'destructive', 'disruptive'].map(step),
  });
  expect((await planAction(session, { name: 'thing', actions: {} }, action, {})).risk).toBe('destructive');
});

test('what an interruption kept from being sent is said to be so', async () => {
  const demo = await openConsole();
  const interruption = new AbortController();
  demo.answer('vsphereOnDemandSnapshot', () => interruption.abort());
  const line = 'workload backup app-01 crm-01 --concurrency 1 -o json';
  const { code, stdout } = await demo.rsctl(line, { signal: interruption.signal });
  expect([code, JSON.parse(stdout).map(({ status }) => status)]).toEqual([130, ['unknown', 'skipped']]);
});

test('a failure inside a good reply, and a job that fails, are failures', async () => {
  const demo = await openConsole();
  expect((await demo.rsctl('workload backup legacy-erp --wait')).code).toBe(1);
  const refusal = { id: 'x', status: 'QUEUED', error: { message: 'No room' } };
  demo.answer('vsphereOnDemandSnapshot', reply({ data: { vsphereOnDemandSnapshot: refusal } }));
  expect(await demo.rsctl('workload backup app-01')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('No room'),
  });
});

test('a name that fits only a relic is not enough for a change', async () => {
  const demo = await openConsole();
  const [{ name }] = await demo.json('workload list --state relic');
  expect((await demo.rsctl(['sla', 'assign', 'Gold', name, '--yes'])).code).toBe(3);
});
