// Refreshes a list whose text changes every time, and prints the size of the heap after each count given.
import { register } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import { openSession } from '#core/accounts/open-session';
import { startDemo } from '#demo/index';
import { runUi } from '#src/ui';
import { virtualClock } from '../support/clock';
import { fakeTerminal } from '../tui/emulator';

const MEASURED = process.argv.slice(2).map(Number);

// As in the build, Ink gets our cache of cells, which must stay level too.
const cells = new URL('../../tui/kit/terminal/cells.ts', import.meta.url);
const hook = `export const resolve = (name, from, next) =>
  next(name === '@alcalzone/ansi-tokenize' && from.parentURL.includes('/ink/build/') ? '${cells}' : name, from);`;
register(`data:text/javascript,${encodeURIComponent(hook)}`);

// On this clock the limit of 40 requests a second costs no time.
const clock = virtualClock();
const demo = await startDemo({ clock });
const stop = new AbortController();
const host = {
  env: process.env,
  clock,
  cwd: '/',
  home: undefined,
  signal: stop.signal,
  openBrowser: async () => {},
};
const session = await openSession(host, { credentials: demo.credentials });
const terminal = fakeTerminal(160, 50);
const ended = runUi(
  { session, start: 'clusters', onNotice() {} },
  { ...terminal, stderr: process.stderr },
).catch(() => {});

const shown = async (text) => {
  while (!terminal.screen().includes(text))
    await new Promise((resolve) => {
      const listening = terminal.emulator.onWriteParsed(() => resolve(listening.dispose()));
    });
};

await shown('tokyo-01');
const heaps = [];
for (let count = 1; count <= MEASURED.at(-1); count++) {
  for (const cluster of demo.world.clusters.values()) cluster.version = `9.${count}.0`;
  terminal.stdin.write('\x12');
  await shown(`9.${count}.0`);
  terminal.takeBytes();
  if (!MEASURED.includes(count)) continue;
  await setImmediate();
  globalThis.gc();
  heaps.push(process.memoryUsage().heapUsed);
}
stop.abort();
await Promise.all([ended, session.close(), demo.close()]);
console.log(JSON.stringify(heaps));
