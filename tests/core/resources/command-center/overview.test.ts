import { expect, test } from 'vitest';
import { openConsole, reply } from '#tests/support/console';

test('the score is the newest reading, and a category with none has no score', async () => {
  const { json, answer } = await openConsole();
  const on = (day, value) => ({ category: 'SENSITIVE_DATA', date: `2026-01-0${day}T00:00:00Z`, value });
  answer('allDhrcScores', reply({ data: { allDhrcScores: [on(2, 50), on(3, 61.26), on(1, 70)] } }));
  expect(await json('score list --category sensitive-data --category anomalies')).toMatchObject([
    { id: 'sensitive-data', score: 61.3, change: -8.7, comparedAt: '2026-01-01T00:00:00.000Z' },
    { id: 'anomalies', score: null, change: null },
  ]);
});

test('the command center puts the worst category and the weightiest advice first', async () => {
  const { json } = await openConsole();
  const { overallScore, scores, recommendations } = await json('command-center');
  expect(overallScore).toBe((await json('score get overall')).score);
  expect(scores[0].name).toBe('Anomalies');
  expect(recommendations[0].category).toBe('ANOMALIES_DETECTED');
});

test("a dashboard's figure counts the list behind it", async () => {
  const { json } = await openConsole();
  const late = await json('workload list --compliance out');
  expect(late.length).toBeGreaterThan(5);
  expect(await json('gps')).toMatchObject({ outOfCompliance: late.length });
  expect(await json('global-dashboard')).toMatchObject({ outOfCompliance: late.length });
});

test('CDP virtual machines are filtered by the console', async () => {
  const { json } = await openConsole();
  expect(await json('cdp-vm list --sla Platinum-CDP --name trad')).toMatchObject([{ name: 'trading-01' }]);
  expect(await json('cdp-vm list --status failed')).toEqual([]);
});

test.for([
  ['bot-audit', 'objectType', ['CHATBOT', 'CHATBOT']],
  ['assistant-audit', 'type', ['RUBY_AI']],
  ['agent-audit', 'objectType', ['AGENT_CLOUD_VIOLATION', 'AGENT_CLOUD_POLICY']],
  ['agent-alert', 'type', ['AGENT_CLOUD_SECURITY_ALERT', 'AGENT_CLOUD_SECURITY_ALERT']],
])('%s lists only its part of the log', async ([noun, key, values]) => {
  const { json } = await openConsole();
  expect((await json(`${noun} list`)).map((row) => row[key])).toEqual(values);
});
