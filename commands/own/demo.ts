import { once } from 'node:events';
import { join } from 'node:path';
import { resolvePath } from '#core/base/files/read';
import { writeAtomically } from '#core/base/files/write';
import { span } from '#core/format/lines';
import { shellWord } from '#core/base/text';
import { folderFor } from '#core/base/state/folders';
import type { Context } from '../context';
import { addExamples } from '../help';
import type { OwnCommand } from '../own-command';
import { wholeNumber } from '../values';

const MOST_WORKLOADS = 1_000_000;

interface ServeFlags {
  port: string;
  workloads?: string;
  latency: string;
  schema?: string;
  credentials?: string;
}

async function serve(context: Context, flags: ServeFlags): Promise<void> {
  const { runtime, messages } = context;
  const host = runtime.env.RSCTL_NOW ? context.hostPinnedAt(runtime.env.RSCTL_NOW) : runtime;
  const options = {
    port: wholeNumber('--port', flags.port, 0, 65535),
    latency: wholeNumber('--latency', flags.latency, 0, 600_000),
    workloads:
      flags.workloads === undefined
        ? undefined
        : wholeNumber('--workloads', flags.workloads, 0, MOST_WORKLOADS),
    schema: flags.schema && resolvePath(host, flags.schema),
  };
  const demo = await (await runtime.loadDemo()).serve(host, options);
  context.defer(() => demo.close());

  const path = resolvePath(
    host,
    flags.credentials ?? join(folderFor('state', host) ?? '.', 'demo-credentials.json'),
  );
  const account = {
    name: 'rsctl demo',
    client_id: demo.credentials.clientId,
    client_secret: demo.credentials.clientSecret,
    access_token_uri: `${demo.origin}/api/client_token`,
  };
  await writeAtomically(path, `${JSON.stringify(account, null, 2)}\n`, 0o600);
  const { isMachineRead } = messages;
  await context.out.write(
    isMachineRead() ? `${JSON.stringify({ url: demo.origin, credentialsFile: path })}\n` : `${demo.origin}\n`,
  );
  messages.showNow([
    [span('DEMO console: sample data, no real account. Ctrl-C stops it. To use it:')],
    [span(`  export RSC_SERVICE_ACCOUNT_FILE=${shellWord(path)}`)],
  ]);
  if (!runtime.signal.aborted) await once(runtime.signal, 'abort');
}

export default {
  summary: 'Serve or reset the demo console',
  define(command, context) {
    addExamples(command.command('serve'), ['demo serve --workloads 5000 --latency 50  # until Ctrl-C'])
      .description('Run the demo console on loopback for other clients, until stopped')
      .option('--port <n>', 'The port; 0 takes a free one', '0')
      .option('--workloads <n>', 'How many workloads the estate has')
      .option('--latency <ms>', 'Delay every reply by this much', '0')
      .option('--schema <file>', 'Check every request and reply against this GraphQL schema')
      .option('--credentials <file>', 'Where to write the service-account file')
      .action((flags: ServeFlags) => serve(context, flags));

    addExamples(command.command('reset'), ['demo reset'])
      .description('Undo all changes made with --demo')
      .action(async () => {
        await (await context.runtime.loadDemo()).reset(context.host);
        context.messages.notify({ level: 'info', message: 'The demo console is as new.' });
      });
  },
} satisfies OwnCommand;
