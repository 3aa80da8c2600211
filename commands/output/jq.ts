import { loadJq } from 'jq-wasm/inline';
import { parseJson } from '#core/base/json';
import { RsctlError } from '#core/base/errors';
import { escapeControls } from '#core/base/text';
import type { Context } from '../context';

const COMPILE_ERROR = 3;

/** Sends all further output through a jq filter: the whole of it for JSON, each record for NDJSON. */
export async function filterOutput(context: Context, filter: string): Promise<void> {
  const { out, messages } = context;
  const jq = await loadJq();
  // The space keeps a filter such as `-.size` from being read as a flag.
  const run = (input: string) => jq.raw(input, ` ${filter}`, out.isTerminal ? ['-r'] : ['-r', '-c']);
  const failure = (stderr: string, hint?: string) => {
    const [message = 'it failed', ...details] = stderr
      .trim()
      .replace(/^jq: error( \(.*?\))?: /, '')
      .split('\n');
    return new RsctlError('usage', `--jq: ${message}`, { details, hint });
  };
  // Tried early, so that a slip in it stops a change before it is made.
  const trial = jq.raw('null', `empty | (${filter}\n)`);
  if (trial.exitCode === COMPILE_ERROR) throw failure(run('null').stderr);

  async function print(json: string) {
    const { stdout, stderr, exitCode } = run(json);
    if (exitCode === 0) return write(stdout === '' ? '' : `${escapeControls(stdout)}\n`);
    await messages.writer.write(json);
    throw failure(stderr, 'The command itself ran. What it would have printed is above.');
  }
  const parts: string[] = [];
  const isStreamed = context.format === 'ndjson';
  const write = out.divert((text) => (isStreamed ? print(text) : Promise.resolve(void parts.push(text))));
  context.defer(async () => {
    const text = parts.join('');
    if (text === '') return;
    if (parseJson(text) !== undefined) return print(text);
    throw new RsctlError('usage', '--jq: this command does not print JSON.');
  });
}
