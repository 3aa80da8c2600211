import type { Command } from 'commander';
import {
  commandOf,
  isRunAction,
  listedSubjectOf,
  planAction,
  refuseInputsThatNeedWait,
  rowsInputOf,
  type Pace,
} from '#core/engine/change/plan';
import { noteAttempt } from '#core/engine/change/journal/attempt';
import { waits } from '#core/engine/change/run';
import { usageError } from '#core/base/errors';
import type { Action } from '#core/model/action';
import type { Inputs, RawInputs } from '#core/model/input';
import { scopeInputsOf, type Resource } from '#core/model/resource';
import type { Context } from '../context';
import { progressBar } from '../output/progress';
import { wholeNumber } from '../values';
import { printDryRun } from './dry-run';
import { addInputs, addTarget } from './flags';
import { addFrom, rowsFrom } from './from';
import { showRun } from './show-run';
import { addWaitTimeout, waitTimeoutOf } from './wait';

const MOST_AT_ONCE = 20;

interface ActionFlags {
  dryRun?: boolean;
  yes?: boolean;
  wait?: boolean;
  batch?: string;
  concurrency?: string;
  stopOnFailure?: boolean;
  skipInvalid?: boolean;
  from?: string[];
}

function refuseSharedStdin(action: Action, given: RawInputs, { from = [] }: ActionFlags): void {
  const files = Object.entries(action.inputs).filter(([, { type }]) => type === 'file' || type === 'secret');
  const paths = [...from, ...files.flatMap(([key]) => given[key] ?? [])];
  if (paths.filter((path) => path === '-').length > 1)
    throw usageError('Only one flag can read standard input.', 'Name a file for the others.');
}

/** Asks one question at a time, and each only once, however many targets are being planned. */
function secretAsker(context: Context) {
  const answers = new Map<string, Promise<string>>();
  return (question: string) => {
    const asking = () => import('../prompt').then(({ askSecret }) => askSecret(context, question));
    const answer = answers.get(question) ?? Promise.all(answers.values()).then(asking);
    answers.set(question, answer);
    return answer;
  };
}

function paceOf(command: Command): Pace {
  const { wait, batch, concurrency, stopOnFailure } = command.opts<ActionFlags>();
  return {
    wait,
    stopOnFailure,
    waitTimeout: waitTimeoutOf(command),
    batch: batch === undefined ? undefined : wholeNumber('--batch', batch, 1, 100_000),
    concurrency:
      concurrency === undefined ? undefined : wholeNumber('--concurrency', concurrency, 1, MOST_AT_ONCE),
  };
}

export async function addActionVerb(command: Command, context: Context, resource: Resource, action: Action) {
  const listed = await listedSubjectOf(resource, action);
  const subject = action.targets === 'none' ? undefined : listed;
  const declared: Inputs = { ...(subject && scopeInputsOf(subject)), ...action.inputs };
  const rowsKey = rowsInputOf(action)?.key ?? '';
  const isRowByRow = !listed && Object.keys(action.inputs).length > 0 && !isRunAction(action);
  const takesFile = isRowByRow || (listed !== undefined && !isRunAction(action));
  // A file's columns can stand in for these arguments, so commander must not insist on them.
  const readInputs = addInputs(command, declared, takesFile ? Object.keys(action.inputs) : []);
  if (subject) addTarget(command, subject, { many: action.targets === 'many', isOptional: true });
  if (takesFile) {
    addFrom(command, isRowByRow ? 'the inputs, a row for each run,' : undefined).option(
      '--skip-invalid',
      'With --from: skip the rows that cannot be used, and exit 7',
    );
  }
  if (action.startsJob)
    addWaitTimeout(command.option('--wait', "Show progress, and exit with the job's outcome"));
  if (action.targets === 'many' || action.isRepeatable || isRowByRow || isRunAction(action)) {
    if (action.startsJob)
      command.option('--batch <n>', 'Wait for each batch of this many jobs before the next');
    command
      .option('--concurrency <n>', 'How many requests to send at once (default: 6)')
      .option('--stop-on-failure', 'After a failure, send no more; with --batch, start no further batch');
  }
  command
    .option('--dry-run', 'Show the targets and the request, and change nothing')
    .option('-y, --yes', 'Confirm without being asked')
    .action(async () => {
      const flags = command.opts<ActionFlags>();
      if (!flags.dryRun && resource.name !== 'journal')
        await noteAttempt(context.host, commandOf(resource, action));
      const pace = paceOf(command);
      if (context.options.web)
        throw usageError('--web only goes with commands that read. Nothing was changed.');
      const targets = subject ? [(command.processedArgs.at(-1) ?? []) as string | string[]].flat() : [];
      const inputs = readInputs();
      if (!waits(pace)) refuseInputsThatNeedWait(action, inputs);
      refuseSharedStdin(action, inputs, flags);
      const named = subject ? targets : [inputs[rowsKey] ?? []].flat().map(String);
      const taker = { subject: listed, resource, action, given: inputs };
      const rows = takesFile ? await rowsFrom(command, context, taker, named) : undefined;
      const session = await context.session();

      const planning = context.canPrompt ? { ...session, askSecret: secretAsker(context) } : session;
      const onProgress = progressBar(context, 'Checked', (rows ?? targets).length);
      const plan = await planAction(planning, resource, action, {
        targets,
        inputs,
        rows,
        onProgress,
        skipInvalid: flags.skipInvalid,
      });
      if (rows?.length === 0) context.messages.notify({ level: 'info', message: 'There are no targets.' });
      if (flags.dryRun) return printDryRun(context, session, plan);
      await showRun(context, session, plan, { ...pace, yes: flags.yes });
    });
}
