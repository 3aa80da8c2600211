import { usageError } from '#core/base/errors';
import { planMail } from './mail';
import type { Restore } from './restore';

const KINDS = ['message', 'folder', 'event', 'contact'] as const;

const HINT = 'Take the ids from: rsctl mailbox search, mailbox events or mailbox contacts';

/** Each is `kind:id`. One request takes mail, events or contacts, and never two of them. */
export function mailboxItems(texts: readonly string[] = []) {
  const items = texts.map((text) => {
    const [, word, id] = /^(\w+):(\S+)$/.exec(text.trim()) ?? [];
    const kind = KINDS.find((known) => known === word?.toLowerCase());
    if (kind && id) return { kind, id };
    throw usageError(`--item "${text}" is not message:ID, folder:ID, event:ID or contact:ID.`, HINT);
  });
  const idsOf = (wanted: (typeof KINDS)[number]) =>
    items.filter(({ kind }) => kind === wanted).map(({ id }) => id);
  const mail = { email: idsOf('message'), folder: idsOf('folder') };
  const [events, contacts] = [idsOf('event'), idsOf('contact')];
  if ([[...mail.email, ...mail.folder], events, contacts].filter((ids) => ids.length > 0).length > 1)
    throw usageError('Mail, events and contacts are recovered apart.', 'Run one command for each.');
  return { mail, events, contacts };
}

export async function planMailbox(
  restore: Restore,
  { mail, events, contacts }: ReturnType<typeof mailboxItems>,
) {
  const snapshotId = restore.snapshot.id;
  if (events.length > 0) {
    const eventsToRestore = events.map((eventId) => ({ eventId, snapshotId }));
    const calendarRestoreConfig = { eventsToRestore, calendarsToRestore: [], calendarGroupsToRestore: [] };
    return restore.request(
      'CALENDAR',
      { calendarRestoreConfig },
      events.map((id) => `event ${id}`).join(', '),
    );
  }
  if (contacts.length === 0) return planMail(restore, mail);
  const snapshotNum = await restore.snapshotNumber();
  const contactsToRestore = contacts.map((contactId) => ({ contactId, snapshotId, snapshotNum }));
  const contactsRestoreConfig = { contactsToRestore, contactFoldersToRestore: [] };
  return restore.request(
    'CONTACTS',
    { contactsRestoreConfig },
    contacts.map((id) => `contact ${id}`).join(', '),
  );
}
