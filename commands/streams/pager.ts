import { spawn } from 'node:child_process';
import type { Runtime } from '../runtime';
import type { Messages } from './messages';
import type { Writer } from './writer';

interface Streams {
  out: Writer;
  messages: Messages;
  runtime: Runtime;
  defer(cleanUp: () => Promise<void>): void;
}

/** What a shell exits with where it cannot run the command. */
const NOT_RUN = [126, 127];

/** Hands all further output to a pager, once there is more than a screen of it. */
export function pageOutput(context: Streams, command: string): void {
  const { out, messages, runtime } = context;
  const parts: string[] = [];
  let lines = 0;
  let pager: { write(text: string): Promise<void>; end(): Promise<boolean> } | undefined;

  function start() {
    messages.isPaused = true;
    const env = { LESS: 'FRX', ...runtime.env };
    const child = spawn(command, { shell: true, env, stdio: ['pipe', 'inherit', 'inherit'] });
    child.stdin.on('error', () => {});
    const hasRun = new Promise<boolean>((resolve) => {
      child.on('error', () => resolve(false));
      child.on('close', (code) => resolve(!NOT_RUN.includes(code ?? 0)));
    });
    return {
      async write(text: string) {
        const error = await new Promise((resolve) => child.stdin.write(text, resolve));
        if (error && (await hasRun)) out.isClosed = true;
      },
      end: () => (child.stdin.end(), hasRun),
    };
  }

  const write = out.divert(async (text) => {
    parts.push(text);
    lines += text.split('\n').length - 1;
    if (pager) return pager.write(text);
    if (lines >= out.height) await (pager = start()).write(parts.join(''));
  });
  // Notices belong under the output, which is being held.
  messages.isPaused = true;
  context.defer(async () => {
    const hasRun = await pager?.end();
    messages.isPaused = false;
    if (hasRun === false)
      messages.notify({ level: 'warning', message: `The pager could not be run: ${command}` });
    if (!hasRun) await write(parts.join(''));
  });
}
