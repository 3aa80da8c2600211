import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCondition } from '#core/resources/posture/shared/conditions';
import { openConsole, reply } from '#tests/support/console';

const PAYROLL = "'Payroll open to all'";

test('an edit keeps conditions, frameworks and remediation', async () => {
  const { json, mutations } = await openConsole();
  const before = await json(`risk-policy get ${PAYROLL}`);
  await json(`risk-policy edit ${PAYROLL} --min-hits 5 --yes`);
  const after = await json(`risk-policy get ${PAYROLL}`);
  expect(after).toEqual({ ...before, threshold: 'hit-count greater than 4', updatedAt: after.updatedAt });
  expect(mutations()[0].variables.input.automationRules[0].action.remediationDetails.ticketInfo.comment).toBe(
    'Tell HR.',
  );
  await json(`risk-policy edit ${PAYROLL} --min-hits 0 --yes`);
  expect((await json(`risk-policy get ${PAYROLL}`)).threshold).toBeNull();
});

test('conditions nest two levels, and no more', async () => {
  const { json, rsctl, folder } = await openConsole();
  const create = 'risk-policy create Nested --severity low --category misplaced --conditions c.yaml --yes';
  writeFileSync(join(folder, 'c.yaml'), 'when: [{when: [{when: [sensitivity is high]}]}]');
  expect(await rsctl(create)).toMatchObject({ code: 2, stderr: expect.stringContaining('two levels') });
  writeFileSync(
    join(folder, 'c.yaml'),
    'match: any\nwhen: [sensitivity is not low, {when: [exposure is org-wide]}]',
  );
  await json(create);
  expect((await json('risk-policy get Nested')).conditions).toBe(
    'sensitivity is not Low OR (exposure is Org-wide)',
  );
});

test.each([
  ["risk-policy edit 'Unprotected sensitive data' --severity low", 'predefined'],
  [`risk-policy edit ${PAYROLL} --when 'colour is red'`, 'not a type of condition'],
  [`risk-policy edit ${PAYROLL} --when 'sensitivity is spicy'`, 'High, Medium, Low'],
  [`risk-policy edit ${PAYROLL} --when 'sensitivity after high'`, 'cannot take'],
  ['violation remediate DV-101 --with jira', 'Service not integrated'],
  ['violation remediate DV-104 --with servicenow', 'not open'],
])('%s is refused', async (line, reason) => {
  const { rsctl, mutations } = await openConsole();
  const { code, stderr } = await rsctl(`${line} --yes`);
  expect(code).not.toBe(0);
  expect(stderr).toContain(reason);
  expect(mutations()).toEqual([]);
});

test('a status is done only once the console shows it', async () => {
  const { json, rsctl, answer } = await openConsole();
  answer('bulkUpdatePolicyViolations', reply({ data: { bulkUpdatePolicyViolations: null } }), { times: 1 });
  expect((await rsctl('violation set-status DV-104 --status open')).code).toBe(8);
  await json('violation set-status DV-104 --status open');
  expect((await json('violation list')).map(({ name }) => name)).toContain('DV-104');
});

test('quoted values come through a condition unchanged', () => {
  const values = fc.array(fc.stringMatching(/^[a-z ,]{1,8}$/), { minLength: 1 });
  const property = fc.property(values, (given) => {
    const text = `object-name is not ${given.map((value) => `"${value}"`).join(', ')}`;
    expect(parseCondition(text)).toEqual({ word: 'object-name', relation: 'IS_NOT', values: given });
  });
  fc.assert(property, { seed: 1 });
});
