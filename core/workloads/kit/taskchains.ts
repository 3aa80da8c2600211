import { mutation, type Arguments, type GeneratedType } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { jobHandle } from '#core/engine/jobs/handle';
import { change } from '#core/model/action';
import type { WorkloadType } from '../declaration/workload-type';

type InputOf = (id: string, slaId: string) => Record<string, unknown>;

/** An on-demand backup that answers with a list of taskchains. */
export function taskchainBackup(
  root: string,
  inputType: GeneratedType,
  inputOf: InputOf,
): WorkloadType['backup'] {
  const args: Arguments = { input: inputType };
  const start = mutation(root, args, [{ taskchainId: str }]);
  return ({ workload, slaId, changeSpec }) =>
    change(
      start,
      { input: inputOf(workload.id, slaId) },
      { ...changeSpec, outcome: ([job]) => ({ job: jobHandle('taskchain', job?.taskchainId) }) },
    );
}
