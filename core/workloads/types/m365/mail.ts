import { usageError } from '#core/base/errors';
import { mutation, pagedQuery } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import type { Session } from '#core/console/session';
import { jobHandle } from '#core/engine/jobs/handle';
import { change, type Outcome } from '#core/model/action';
import { orgIdOf, type M365Item } from './objects';
import type { Restore } from './restore';

const folders = pagedQuery(
  'browseFolder',
  { snappableFid: 'UUID!', snapshotFid: 'UUID!', folderId: 'String!', orgId: 'UUID!' },
  { __typename: str, id: str },
);

/** The API restores folders and messages, so a whole mailbox is all that stands at its root. */
async function everything({ api }: Session, mailbox: M365Item, snapshotFid: string) {
  const where = { snappableFid: mailbox.id, snapshotFid, orgId: orgIdOf(mailbox) };
  const top = await api.all(folders, { ...where, folderId: 'root' });
  if (top.length === 0)
    throw usageError(`This snapshot of ${mailbox.name} holds nothing.`, 'Choose another.');
  return top.map(({ __typename, id }) => (__typename === 'O365Email' ? { EmailID: id } : { FolderID: id }));
}

export const restoreMailbox = mutation('restoreO365MailboxV2', { input: 'RestoreO365MailboxInput!' }, [
  { taskchainId: str },
]);

export interface MailChoice {
  email?: readonly string[];
  folder?: readonly string[];
}

export async function chooseMail(
  { session, source, snapshot }: Restore,
  { email = [], folder = [] }: MailChoice,
) {
  const chosen = [...email.map((EmailID) => ({ EmailID })), ...folder.map((FolderID) => ({ FolderID }))];
  const restored = chosen.length > 0 ? chosen : await everything(session, source, snapshot.id);
  const named = [...email.map((id) => `message ${id}`), ...folder.map((id) => `folder ${id}`)];
  const configs = restored.map((item) => ({ ...item, SnapshotUUID: snapshot.id }));
  return {
    items: named.join(', ') || 'Everything',
    input: {
      mailboxUuid: source.id,
      orgUuid: source.org?.id,
      snapshotUuid: snapshot.id,
      restoreConfigs: configs,
    },
  };
}

export function mailOutcome(jobs: { taskchainId?: string | null }[]): Outcome {
  if (jobs.length <= 1) return { job: jobHandle('taskchain', jobs[0]?.taskchainId) };
  // Waiting for the first alone would report the whole restore as done.
  const handles = jobs.map((job) => jobHandle('taskchain', job.taskchainId));
  return {
    pending: true,
    message: `Started as ${jobs.length} jobs. Follow them with: rsctl job wait ${handles.join(' ')}`,
    data: { jobs: handles },
  };
}

export async function planMail(restore: Restore, choice: MailChoice) {
  const { isOriginal, mode, specFor, request } = restore;
  const { items, input } = await chooseMail(restore, choice);
  if (isOriginal)
    return change(
      restoreMailbox,
      { input: { ...mode, ...input } },
      { ...specFor(items), outcome: mailOutcome },
    );
  const MailboxRestoreConfig = { RestoreConfigs: input.restoreConfigs, SnapshotUUID: input.snapshotUuid };
  return request('EXCHANGE', { MailboxRestoreConfig }, items);
}
