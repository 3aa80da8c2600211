import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { readList } from '#core/engine/read/listing';
import { followJobs, resultsOf, runPlan } from '#core/engine/change/run';
import { planAction } from '#core/engine/change/plan';
import { loadResource } from '#core/catalog/resources';
import { listOf } from '#core/model/resource';
import { openSession } from '#core/accounts/open-session';
import { startDemo } from '#demo';
import { loadSchema, withUnpublished } from '#demo/schema';

const SCHEMA_PATH =
  process.env.RSCTL_SCHEMA || fileURLToPath(new URL('../../../shared/api/schema.graphql', import.meta.url));

export const hasSchema = existsSync(SCHEMA_PATH);
export const realSchema = () => loadSchema(withUnpublished(SCHEMA_PATH));

export const NOW = Date.parse('2026-03-10T12:30:00Z');

/** Its date stands still, and sleeping moves its ticks on at once. */
export function fakeClock(ticks = NOW) {
  return { now: () => NOW, ticks: () => ticks, sleep: async (time) => void (ticks += time) };
}

export const hostWith = (clock, env = {}) => ({
  env,
  clock,
  cwd: '/',
  home: undefined,
  signal: new AbortController().signal,
  openBrowser: async () => {},
});

/** A demo with a session on it. The test fails on any violation that it does not take out of `violations`. */
export async function connect(options = {}) {
  const { clock = fakeClock() } = options;
  const violations = [];
  const notices = [];
  const server = await startDemo({ clock, onViolation: (message) => violations.push(message), ...options });
  const session = await openSession(hostWith(clock), {
    credentials: server.credentials,
    notify: (notice) => notices.push(notice.message),
  });
  onTestFinished(async () => {
    await session.close();
    await server.close();
    expect(violations).toEqual([]);
  });

  async function list(noun, filters = {}, sort = undefined) {
    const rows = [];
    const view = listOf(await loadResource(noun));
    for await (const page of readList(session, view, { filters, sort })) rows.push(...page.rows);
    return rows;
  }
  async function start(...targets) {
    const workload = await loadResource('workload');
    const action = workload.actions.backup;
    return resultsOf(runPlan(session, await planAction(session, workload, action, { targets }), {}));
  }
  async function backUp(...targets) {
    return resultsOf(followJobs(session, await start(...targets)));
  }
  async function post(path, body, headers = {}) {
    const response = await fetch(server.origin + path, { method: 'POST', body, headers });
    return { status: response.status, headers: response.headers, json: await response.json() };
  }
  async function signIn(secret = server.credentials.clientSecret) {
    const form = { client_id: server.credentials.clientId, client_secret: secret };
    return post('/api/client_token', new URLSearchParams(form));
  }
  async function graphql(query, variables = {}, token = undefined) {
    const authorization = `Bearer ${token ?? (await signIn()).json.access_token}`;
    return post('/api/graphql', JSON.stringify({ query, variables }), { authorization });
  }
  return { server, session, clock, violations, notices, list, start, backUp, signIn, graphql };
}
