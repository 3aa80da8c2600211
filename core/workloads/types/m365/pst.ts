import { SECOND } from '#core/base/clock';
import { present } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import { query } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import type { Session } from '#core/console/session';
import { formatBytes } from '#core/format/units';
import { change } from '#core/model/action';
import { saveDownload } from '../../downloads/save';
import { chooseMail, mailOutcome, restoreMailbox, type MailChoice } from './mail';
import type { Restore } from './restore';

const ATTEMPTS = 15;
const PAUSE = 2 * SECOND;
const NO_CLUSTER = '00000000-0000-0000-0000-000000000000';
const LATER = "Its link is in the job's event in the console.";

const messages = query(
  'activitySeries',
  { input: 'ActivitySeriesInput!' },
  { activityConnection: { nodes: [{ status: str, message: str }] } },
);

const decrypt = query(
  'decryptExportUrl',
  { workloadFid: 'UUID!', exportUrlSpecsEnc: 'String!' },
  { blobName: str, blobSasUri: str },
);

/** The job's last message ends in a link, whose last part is the file's address, encrypted. */
async function sealedAddress(session: Session, activitySeriesId: string) {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    if (attempt > 0) await session.clock.sleep(PAUSE, session.signal);
    const event = await session.api.find(messages, { input: { activitySeriesId, clusterUuid: NO_CLUSTER } });
    const ended = present(event?.activityConnection?.nodes).filter(({ status }) => status === 'Success');
    const [sealed] = present(ended.map(({ message }) => /\/([^\s/]+)\s*$/.exec(message ?? '')?.[1]));
    if (sealed) return sealed;
  }
  return undefined;
}

async function savePst(session: Session, workloadFid: string, jobId: string, name: string, folder?: string) {
  const exportUrlSpecsEnc = await sealedAddress(session, jobId);
  const file = exportUrlSpecsEnc
    ? await session.api.send(decrypt, { workloadFid, exportUrlSpecsEnc })
    : undefined;
  if (!file?.blobSasUri)
    throw new RsctlError('partial', 'The export is ready, but the console gave no address for it.', {
      hint: LATER,
    });
  const extension = /\.\w+$/.exec(file.blobName ?? '')?.[0] ?? '.pst';
  // The job's id keeps a second export from meeting the first one's file.
  const download = { url: file.blobSasUri, name: `${name}-${jobId.slice(-8)}${extension}`, folder };
  const saved = await saveDownload(session, download);
  return { message: `Saved ${saved.path} (${formatBytes(saved.sizeBytes)})`, data: { ...saved } };
}

export async function planPst(restore: Restore, choice: MailChoice, folder: string | undefined) {
  const { id, name } = restore.source;
  const { items, input } = await chooseMail(restore, choice);
  return change(
    restoreMailbox,
    { input: { ...input, actionType: 'EXPORT_SNAPPABLE' } },
    {
      summary: `Export mail of ${name} to a PST file`,
      facts: { Items: items },
      outcome(jobs) {
        const outcome = mailOutcome(jobs);
        const jobId = jobs[0]?.taskchainId;
        if (outcome.pending || !jobId)
          return {
            ...outcome,
            message: `${outcome.message}. Nothing is saved: their events in the console have the links.`,
          };
        return {
          ...outcome,
          message: `Export mail of ${name} to a PST file. Only --wait saves it. ${LATER}`,
          afterJob: (session) => savePst(session, id, jobId, name, folder),
        };
      },
    },
  );
}
