import type { Command } from 'commander';
import { executePlan } from '#core/engine/execute';
import { isChange, planAction } from '#core/engine/plan';
import { usageError } from '#core/errors';
import { span } from '#core/format/lines';
import { kebabCase } from '#core/format/text';
import type { Action } from '#core/model/action';
import type { RawInputs } from '#core/model/input';
import { scopeInputsOf, type Resource } from '#core/model/resource';
import type { Context } from '../context';
import { confirmPlan } from './confirm';
import { printDryRun } from './dry-run';
import { addInputs, addTarget } from './flags';
import { reportResults } from './results';
import { addWaitTimeout, waitForAll, waitTimeoutOf } from './wait';

interface ActionFlags {
  dryRun?: boolean;
  yes?: boolean;
  wait?: boolean;
}

function refuseUnusedInputs(action: Action, given: RawInputs): void {
  const key = Object.keys(action.inputs).find((one) => action.inputs[one]?.needsWait && given[one]);
  if (key)
    throw usageError(`--${kebabCase(key)} does nothing without --wait. Nothing was started.`, 'Add --wait.');
}

/** `subject` is the resource that the targets belong to. */
export function addActionVerb(
  command: Command,
  context: Context,
  resource: Resource,
  action: Action,
  subject: Resource,
) {
  const hasTargets = action.targets !== 'none';
  const readInputs = addInputs(command, { ...(hasTargets && scopeInputsOf(subject)), ...action.inputs });
  if (hasTargets) addTarget(command, subject, action.targets === 'many');
  if (action.startsJob)
    addWaitTimeout(command.option('--wait', "Show progress, and exit with the job's outcome"));
  command
    .option('--dry-run', 'Show the targets and the request, and change nothing')
    .option('-y, --yes', 'Confirm without being asked')
    .action(async () => {
      const flags = command.opts<ActionFlags>();
      const timeout = waitTimeoutOf(command);
      if (context.options.web)
        throw usageError('--web only goes with commands that read. Nothing was changed.');
      const targets = hasTargets ? [(command.processedArgs.at(-1) ?? []) as string | string[]].flat() : [];
      const waits = flags.wait || timeout !== undefined;
      const inputs = readInputs();
      if (action.startsJob && !waits) refuseUnusedInputs(action, inputs);
      const session = await context.session();

      const plan = await planAction(session, resource, action, { targets, inputs });
      if (flags.dryRun) return printDryRun(context, session, plan);
      if (plan.steps.some(({ change }) => isChange(change) && !('isLocal' in change))) {
        session.api.transport.assertWritable(`"${resource.name} ${command.name()}"`);
      }
      await confirmPlan(context, session, plan, flags.yes === true);

      let results = await executePlan(session, plan);
      if (waits) {
        // Said before the wait, so that the handles are in the log even if this process is killed.
        context.messages.show(
          results.flatMap(({ target, job }) => (job ? [[span(`${target.name}: job ${job}`, 'muted')]] : [])),
        );
        results = await waitForAll(context, session, results, timeout);
      }
      await reportResults(context, session.display, results);
      if (context.format === 'table' && results.some((result) => result.status === 'started')) {
        context.messages.notify({
          level: 'info',
          message: 'Not finished yet. Follow it with: rsctl job wait <job>',
        });
      }
    });
}
