import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { runBuilt, startBuilt } from '#tests/support/built';
import { openConsole } from '#tests/support/console';

test(
  'twenty jobs make one token request, even after a lock holder was killed',
  { timeout: 120_000 },
  async () => {
    const { env: signIn, folder, answer, requests } = await openConsole();
    const env = { ...signIn, RSCTL_CONFIG_DIR: folder };
    const tokenRequests = () => requests.filter(({ url }) => url === '/api/client_token').length;
    answer('/api/client_token', () => true, { times: 1 });
    const holder = startBuilt('whoami', env);
    await vi.waitFor(() => expect(tokenRequests()).toBe(1), { timeout: 30_000 });
    holder.child.kill('SIGKILL');
    await holder.ended;
    // Ages the lock that it left, to spare the wait.
    const [lock] = readdirSync(join(folder, 'tokens'));
    const past = new Date(Date.now() - 3000);
    utimesSync(join(folder, 'tokens', lock), past, past);

    const jobs = await Promise.all(Array.from({ length: 20 }, () => runBuilt('whoami', env)));
    expect(jobs.map(({ code, stderr }) => [code, stderr])).toEqual(Array(20).fill([0, '']));
    expect(tokenRequests()).toBe(2);
  },
);
