import { saveOptions } from '#core/workloads/downloads/save';
import { usageError } from '#core/base/errors';
import { jobHandle } from '#core/engine/jobs/handle';
import { change, defineUntargetedAction, mutation, str } from '#core/model';
import { LATEST, quarantineOption, selectSnapshot } from '#core/workloads/snapshots/select';
import { followRequest } from '#core/workloads/kit/cluster';
import { findWorkloadType } from '#core/workloads/registry';
import { chooseFiles, countOf, fileChoice, inputsFor, typeLabelOf } from './choice';
import { collectorOf } from './collect';

const copyToCloud = mutation(
  'cloudNativeDownloadFiles',
  { input: 'CloudNativeDownloadFilesInput!' },
  { taskchainId: str },
);

export const download = defineUntargetedAction({
  summary: 'Prepare files from a snapshot for download; --wait also saves them',
  examples: [
    'file download app-01 /etc/hosts --wait --dir recovered',
    'file download api-prod /var/log --bucket acme-recovered --yes --wait',
  ],
  risk: 'reversible',
  access: { anyOf: ['DOWNLOAD'] },
  startsJob: true,
  prefill: inputsFor,
  inputs: {
    ...fileChoice,
    ...saveOptions,
    bucket: { type: 'text', help: 'Cloud workloads: the bucket or storage account to copy to' },
    createBucket: { type: 'boolean', help: 'Cloud workloads: create it first' },
    ...quarantineOption,
  },

  async plan(session, inputs) {
    const { bucket, createBucket = false, dir, overwrite } = inputs;
    const workload = inputs.workload.row;
    const { name } = workload;
    const type = findWorkloadType(workload.objectType);
    const recovery = typeof type?.files === 'function' && (await type.files());
    if (!type?.files || (recovery && !recovery.download))
      throw usageError(`${name}: rsctl cannot download files of this type (${typeLabelOf(workload)}).`);
    if (recovery && (bucket ?? createBucket))
      throw usageError(`${name}: --bucket is only for cloud workloads.`);
    if (!recovery && (!bucket || dir || overwrite)) {
      throw usageError(
        `${name}: a cloud workload's files are copied to cloud storage, not to this machine.`,
        'Name it with --bucket, and leave out --dir and --overwrite.',
      );
    }

    const snapshot = await selectSnapshot(session, workload, inputs, LATEST);
    const { entries, order, ...changeSpec } = await chooseFiles(session, snapshot, inputs);
    // The snapshot may have been chosen by default, and this runs with no review.
    const what = `${countOf(entries)} of ${name} from ${session.display.exactTime(Date.parse(snapshot.date))}`;
    const data = { snapshotId: snapshot.id };
    if (!recovery || !recovery.download) {
      const cloudDownloadLocationDetails = { downloadLocation: bucket, createDownloadLocation: createBucket };
      const input = {
        snapshotId: snapshot.id,
        filePaths: order.paths,
        downloadType: 'DOWNLOAD_TO_CLOUD',
        fileRecoveryLocationDetails: { cloudDownloadLocationDetails },
      } as const;
      return change(
        copyToCloud,
        { input },
        {
          ...changeSpec,
          summary: `Copy ${what} to ${bucket}`,
          risk: 'disruptive',
          warnings: [`Whoever can read ${bucket} can read these files.`, ...changeSpec.warnings],
          outcome: ({ taskchainId }) => ({ job: jobHandle('taskchain', taskchainId), data }),
        },
      );
    }
    const [follow, collect] = await Promise.all([
      followRequest(session, workload, type, 'RECOVERY'),
      collectorOf(session, { workload, entries, what, folder: dir, overwrite }),
    ]);
    const summary = `Prepare a download of ${what}`;
    const message = `${summary}. Only --wait saves it; later, see: rsctl download list`;
    return recovery.download({
      ...order,
      changeSpec: {
        ...changeSpec,
        summary,
        outcome: (reply) => ({
          ...follow(reply),
          message,
          data,
          afterJob: (later) => collect(later, reply.id),
        }),
      },
    });
  },
});
