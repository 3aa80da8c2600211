import { expect, onTestFinished, test, vi } from 'vitest';
import { runUi } from '#src/ui';
import { PERSONAS } from '#demo/auth/personas';
import { signedOutConsole } from '#tests/commands/auth/support';
import { fakeTerminal } from './emulator';

/** `rsctl ui` as a user starts it, in a terminal emulator. */
function start(server) {
  const terminal = fakeTerminal();
  const interruption = new AbortController();
  const ended = server.rsctl('ui', {
    tty: true,
    signal: interruption.signal,
    runUi: (options) => runUi(options, { ...terminal, stderr: { write() {} } }),
  });
  onTestFinished(async () => {
    interruption.abort();
    await ended;
  });
  return {
    ...terminal,
    press: (text) => terminal.stdin.write(text),
    see: (text) => vi.waitFor(() => expect(terminal.screen()).toMatch(text), { timeout: 20_000 }),
  };
}

test('a newcomer signs in, is told of a wrong secret, and logs out', async () => {
  const server = await signedOutConsole();
  const { clientId, clientSecret } = PERSONAS.operator;
  const ui = start(server);
  await ui.see('How do you sign in');
  ui.press(`jj\r${server.origin}\r`);
  await ui.see('Client id:');
  ui.press(`${clientId}\r`);
  await ui.see('Client secret:');
  ui.press('not-the-secret\r');
  await ui.see(/refused/);
  ui.press(clientSecret);
  await ui.see('*'.repeat(clientSecret.length));
  ui.press('\r');
  await ui.see(/operator@acme[^]*Needs attention/);
  expect(await server.json('whoami')).toMatchObject({ user: PERSONAS.operator.email });

  ui.press(':logout\r');
  await ui.see(/Sign out of[^]*› c +Cancel/);
  ui.press('j\r');
  await ui.see('Not signed in');
  expect((await server.rsctl('whoami')).code).toBe(4);
});

test(':ctx changes the account, and keys typed after a failed change reach nobody', async () => {
  const server = await signedOutConsole();
  await server.login('auditor', '--profile audit');
  await server.login('owner', '--profile main');
  const ui = start(server);
  await ui.see('owner@acme');
  ui.press(':ctx nowhere\r:clusters\r');
  // With the dashboard's hints, so that it is the error and not the line being typed.
  await ui.see(/nowhere[^]*Next card/);
  expect(ui.screen()).toContain('Needs attention');
  ui.press(':ctx audit\r:slas\r');
  await ui.see(/auditor@acme[^]*SLA domains[^]*Gold/);
});
