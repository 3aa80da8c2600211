import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  constants,
  existsSync,
  openSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { BIN, startBuilt } from '#tests/support/built';
import { reply } from '#tests/support/console';
import { builtConsole, listPage } from './support';

const TAIL = 'audit tail --once --checkpoint at.json';
const IDS = Array.from({ length: 3000 }, (_, at) => String(10_000 + at));
const soon = (check) => vi.waitFor(check, { timeout: 20_000 });
const keysIn = (text) =>
  text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line).key);

async function busyConsole() {
  const demo = await builtConsole();
  const nodes = IDS.map((id) => ({ id, time: new Date().toISOString(), message: 'Signed in' }));
  demo.answer('userAuditConnection', reply(listPage('userAuditConnection', nodes)));
  return demo;
}

test.runIf(process.platform === 'linux')(
  'a stalled tail keeps its checkpoint and hears a signal',
  async () => {
    const demo = await busyConsole();
    const [pipe, lock] = [join(demo.folder, 'pipe'), join(demo.folder, 'at.json.lock')];
    execFileSync('mkfifo', [pipe]);
    const reader = openSync(pipe, constants.O_RDONLY | constants.O_NONBLOCK);
    const writer = openSync(pipe, 'w');
    const first = startBuilt(TAIL, demo.env, { cwd: demo.folder, stdio: ['ignore', writer, 'pipe'] });
    closeSync(writer);
    await soon(() => expect(demo.count('userAuditConnection')).toBe(1));
    const lockedAt = statSync(lock).mtimeMs;
    await soon(() => expect(statSync(lock).mtimeMs).not.toBe(lockedAt));

    first.child.kill('SIGSTOP');
    utimesSync(lock, 0, 0);
    expect(await demo.run(TAIL)).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('Another tail'),
    });
    first.child.kill('SIGCONT');
    first.child.kill('SIGTERM');
    expect((await first.ended).code).toBe(130);
    const taken = readFileSync(reader, 'utf8');
    closeSync(reader);
    expect(taken).not.toBe('');
    expect(keysIn(taken + (await demo.run(TAIL)).stdout)).toEqual(IDS);
    expect(existsSync(join(demo.folder, 'at.json.holder'))).toBe(false);
  },
);

test.runIf(process.platform === 'linux')(
  'a full disk tears no record, and a torn line swallows none',
  async () => {
    const demo = await busyConsole();
    const log = join(demo.folder, 'log');
    const append = async (limit) => {
      const line = `ulimit -f ${limit}; '${process.execPath}' '${BIN}' ${TAIL} >> log`;
      return (
        await once(
          spawn('/bin/bash', ['-c', line], { env: demo.env, cwd: demo.folder, stdio: 'ignore' }),
          'close',
        )
      )[0];
    };
    writeFileSync(log, '{"torn');
    expect([await append(200), await append('unlimited')]).toEqual([1, 0]);
    expect(keysIn(readFileSync(log, 'utf8').replace('{"torn\n', ''))).toEqual(IDS);
  },
);
