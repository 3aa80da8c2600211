import { iso } from '#core/base/clock';
import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { defineAction, defineList, defineResource, noun, pagedQuery, str, type NodeOf } from '#core/model';
import { planMail } from '#core/workloads/types/m365/mail';
import { contacts, events } from './mailbox/views';
import { asWorkload, backupWith, itemFields } from './shared/item';
import { orgIdOf, type M365Item } from '#core/workloads/types/m365/objects';
import { address, inM365 } from './shared/m365';
import { asRestore, prepareRestore, restoreInputs } from './shared/restore';

const emails = pagedQuery(
  'snappableEmailSearch',
  { snappableFid: 'UUID!', orgId: 'UUID!', searchFilter: 'SearchFilter' },
  {
    id: str,
    parentFolderId: str,
    '... on O365Email': {
      subject: str,
      from: str,
      toRecipients: [str],
      receivedDateTime: str,
      snapshotId: str,
    },
  },
);

const search = defineList<NodeOf<typeof emails>>()({
  summary: 'Find mail in all snapshots of a mailbox',
  examples: [
    'mailbox search "Priya Nair" --subject payroll',
    'mailbox search "Priya Nair" --sender tom --since 30d',
  ],
  access: asWorkload.access,
  filters: {
    mailbox: {
      type: 'reference',
      to: noun<M365Item>('mailbox'),
      positional: true,
      required: true,
      narrowBy: { org: 'org' },
      help: 'The mailbox: a name or an id',
    },
    org: { type: 'reference', to: 'm365-org', help: 'Only in this organization' },
    subject: { type: 'text', label: 'Subject line', help: 'Only with this in the subject' },
    sender: { type: 'text', help: 'Only from this address' },
    recipient: { type: 'text', help: 'Only to this address' },
    since: { type: 'time', isPast: true, help: 'Only mail from this time on' },
    until: { type: 'time', help: 'Only mail up to this time' },
  },
  list: ({ api }, { filters: { mailbox, subject, sender, recipient, since, until } }) =>
    api.pages(emails, {
      snappableFid: mailbox.id,
      orgId: orgIdOf(mailbox.row),
      searchFilter: {
        searchObjectFilter: { searchObjectType: 'EMAIL' },
        searchKeywordFilter: subject ? { keywordType: 'SUBJECT', searchKeyword: subject } : undefined,
        emailAddresses: present([
          sender !== undefined && { emailAddressType: 'FROM', emailAddress: sender },
          recipient !== undefined && { emailAddressType: 'TO', emailAddress: recipient },
        ]),
        fromTime: since === undefined ? undefined : iso(since),
        untilTime: until === undefined ? undefined : iso(until),
      },
    }),
  fields: {
    id: (email) => email.id,
    subject: { label: 'Subject line', value: (email) => email.subject },
    sender: (email) => email.from,
    recipients: { kind: 'list', value: (email) => email.toRecipients },
    receivedAt: { kind: 'time', value: (email) => email.receivedDateTime },
    folderId: (email) => email.parentFolderId,
    snapshotId: (email) => email.snapshotId,
  },
  columns: ['subject', 'sender', 'receivedAt', 'id', 'snapshotId'],
});

const restore = defineAction<M365Item>()({
  ...asRestore,
  summary: 'Restore a mailbox, or chosen mail and folders',
  examples: [
    'mailbox restore "Priya Nair" --snapshot latest --email AAMkAD01 --yes --wait',
    'mailbox restore "Priya Nair" --at 2d --to "Lena Vogt" --yes',
    'mailbox restore "Priya Nair" --snapshot latest --overwrite --dry-run',
  ],
  inputs: {
    ...restoreInputs('mailbox'),
    email: { type: 'text', many: true, help: 'Only this message: its id from mailbox search' },
    folder: { type: 'text', many: true, help: 'Only this folder: its id from mailbox search' },
  },
  async plan(session, mailbox, inputs) {
    const { email = [], folder = [] } = inputs;
    // An empty id could be read as "everything".
    if ([...email, ...folder].some((id) => id.trim() === ''))
      throw usageError('An --email or --folder is empty.', 'Give an id from: rsctl mailbox search');
    return planMail(await prepareRestore(session, mailbox, inputs), { email, folder });
  },
});

export default defineResource<M365Item>()({
  ...inM365('O365Mailbox'),
  name: 'mailbox',
  summary: 'Exchange Online mailboxes',
  examples: ['mailbox list', 'mailbox get "Priya Nair"'],
  route: 'inventory_hierarchy/m365/exchange',
  distinguishBy: ['address', 'org'],
  fields: { ...itemFields, address },
  columns: ['name', 'address', 'sla', 'lastBackupAt', 'org'],
  children: [
    ...asWorkload.children,
    { title: 'Mail', resource: 'mailbox', verb: 'search', filters: ({ id }) => ({ mailbox: id }) },
  ],
  views: { search, events, contacts },
  actions: { backup: backupWith('mailbox backup "Priya Nair" --wait'), restore },
});
