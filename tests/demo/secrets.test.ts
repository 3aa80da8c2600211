import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openConsole } from '#tests/support/console';

test("the demo's file keeps no password, yet the demo tells a wrong one", async () => {
  const { rsctl, folder } = await openConsole();
  const add = (name, stdin) =>
    rsctl(`--demo source add vcenter ${name} --cluster london-01 --username u --password-file - --wait`, {
      stdin,
    });
  expect((await add('vc-02.acme.example', 'correct-horse-9')).code).toBe(0);
  expect((await add('vc-03.acme.example', 'wrong')).code).toBe(1);
  const saved = readFileSync(join(folder, 'config/demo-journal.json'), 'utf8');
  expect(saved).toContain('vc-02.acme.example');
  expect(saved).not.toContain('correct-horse-9');
});
