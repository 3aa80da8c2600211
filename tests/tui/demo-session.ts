import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { systemClock } from '#core/clock';
import { openSession } from '#core/session';
import { demo } from '#demo/index';

/** A session on a fresh demo console, where waiting passes the time at once. */
export async function demoSession({ readOnly, workloads, env, isTimeHeld = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'rsctl-tui-'));
  const interruption = new AbortController();
  let skipped = 0;
  const clock = {
    now: () => Date.now() + skipped,
    ticks: () => Date.now() + skipped,
    async sleep(milliseconds, signal) {
      await systemClock.sleep(isTimeHeld ? milliseconds : 1, signal);
      if (!isTimeHeld) skipped += milliseconds;
    },
  };
  const host = {
    env: { RSCTL_CONFIG_DIR: folder, TZ: 'UTC', ...env },
    clock,
    cwd: folder,
    home: folder,
    signal: interruption.signal,
    openBrowser: async () => {},
  };
  const server = await demo.serve(host, { port: 0, workloads });
  const session = await openSession(host, { credentials: server.credentials, label: 'DEMO', readOnly });
  onTestFinished(async () => {
    await session.close();
    await server.close();
    rmSync(folder, { recursive: true });
  });
  return { session, interrupt: () => interruption.abort() };
}
