import type { Command } from 'commander';
import { isChange, listedSubjectOf, planAction } from '#core/engine/change/plan';
import { usageError } from '#core/base/errors';
import { kebabCase } from '#core/base/text';
import type { Action } from '#core/model/action';
import type { Inputs, RawInputs } from '#core/model/input';
import { scopeInputsOf, type Resource } from '#core/model/resource';
import type { Context } from '../context';
import { progressBar } from '../output/progress';
import { wholeNumber } from '../values';
import { carryOut, type Pace } from './carry-out';
import { confirmPlan } from './confirm';
import { printDryRun } from './dry-run';
import { addInputs, addTarget } from './flags';
import { addFrom, rowsFrom } from './from';
import { reportResults } from './results';
import { addWaitTimeout, waitTimeoutOf } from './wait';

const MOST_AT_ONCE = 20;

interface ActionFlags {
  dryRun?: boolean;
  yes?: boolean;
  wait?: boolean;
  batch?: string;
  concurrency?: string;
  from?: string[];
}

function refuseUnusedInputs(action: Action, given: RawInputs): void {
  const key = Object.keys(action.inputs).find((one) => action.inputs[one]?.needsWait && given[one]);
  if (key)
    throw usageError(`--${kebabCase(key)} does nothing without --wait. Nothing was started.`, 'Add --wait.');
}

function refuseSharedStdin(action: Action, given: RawInputs, { from = [] }: ActionFlags): void {
  const files = Object.entries(action.inputs).filter(([, { type }]) => type === 'file' || type === 'secret');
  const paths = [...from, ...files.flatMap(([key]) => given[key] ?? [])];
  if (paths.filter((path) => path === '-').length > 1)
    throw usageError('Only one flag can read standard input.', 'Name a file for the others.');
}

function paceOf(command: Command): Pace {
  const { wait, batch, concurrency } = command.opts<ActionFlags>();
  const timeout = waitTimeoutOf(command);
  return {
    waits: wait === true || timeout !== undefined || batch !== undefined,
    timeout,
    batch: batch === undefined ? undefined : wholeNumber('--batch', batch, 1, 100_000),
    concurrency:
      concurrency === undefined ? undefined : wholeNumber('--concurrency', concurrency, 1, MOST_AT_ONCE),
  };
}

/** A file's columns can stand in for these arguments, so commander must not insist on them. */
const FROM_COLUMNS = ['sla', 'workload'];

export async function addActionVerb(command: Command, context: Context, resource: Resource, action: Action) {
  const listed = await listedSubjectOf(resource, action);
  const subject = action.targets === 'none' ? undefined : listed;
  const declared: Inputs = { ...(subject && scopeInputsOf(subject)), ...action.inputs };
  const readInputs = addInputs(command, declared, listed ? FROM_COLUMNS : []);
  if (subject) addTarget(command, subject, { many: action.targets === 'many', isOptional: true });
  if (listed) addFrom(command);
  if (action.startsJob)
    addWaitTimeout(command.option('--wait', "Show progress, and exit with the job's outcome"));
  if (action.targets === 'many' || action.isRepeatable) {
    if (action.startsJob)
      command.option('--batch <n>', 'Wait for each batch of this many jobs before the next');
    command.option('--concurrency <n>', 'How many requests to send at once (default: 6)');
  }
  command
    .option('--dry-run', 'Show the targets and the request, and change nothing')
    .option('-y, --yes', 'Confirm without being asked')
    .action(async () => {
      const flags = command.opts<ActionFlags>();
      const pace = paceOf(command);
      if (context.options.web)
        throw usageError('--web only goes with commands that read. Nothing was changed.');
      const targets = subject ? [(command.processedArgs.at(-1) ?? []) as string | string[]].flat() : [];
      const inputs = readInputs();
      if (action.startsJob && !pace.waits) refuseUnusedInputs(action, inputs);
      refuseSharedStdin(action, inputs, flags);
      const named = subject ? targets : [inputs.workload ?? []].flat().map(String);
      const rows = listed && (await rowsFrom(command, context, listed.name, named));
      const session = await context.session();

      const plan = rows
        ? await (
            await import('#core/engine/change/plan-rows')
          ).planBulk(session, resource, action, {
            rows,
            inputs,
            onProgress: progressBar(context, 'Checked', rows.length),
          })
        : await planAction(session, resource, action, { targets, inputs });
      if (rows?.length === 0) context.messages.notify({ level: 'info', message: 'There are no targets.' });
      if (flags.dryRun) return printDryRun(context, session, plan);
      if (plan.steps.some(({ change }) => isChange(change) && !('isLocal' in change))) {
        session.api.transport.assertWritable(`"${resource.name} ${command.name()}"`);
      }
      await confirmPlan(context, session, plan, flags.yes === true);

      const results = await carryOut(context, session, plan, pace);
      await reportResults(context, session.display, results);
      if (context.format === 'table' && results.some((result) => result.status === 'started')) {
        context.messages.notify({
          level: 'info',
          message: 'Not finished yet. Follow it with: rsctl job wait <job>',
        });
      }
    });
}
