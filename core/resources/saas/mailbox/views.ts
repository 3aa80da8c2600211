import { defineList, noun, pagedQuery, str, type NodeOf } from '#core/model';
import { orgIdOf, type M365Item } from '#core/workloads/types/m365/objects';
import { asWorkload, nameFilter } from '../shared/item';

const IN_MAILBOX = { snappableFid: 'UUID!', orgId: 'UUID!' } as const;

const eventSearch = pagedQuery(
  'snappableEventSearch',
  { ...IN_MAILBOX, calendarSearchFilter: 'CalendarSearchFilter' },
  { id: str, '... on O365CalendarEvent': { name: str, organizer: str, startDateTime: str, snapshotId: str } },
);

const contactSearch = pagedQuery(
  'snappableContactSearch',
  { ...IN_MAILBOX, contactsSearchFilter: 'ContactsSearchFilter' },
  { id: str, '... on O365Contact': { name: str, company: str, emailAddresses: [str], snapshotId: str } },
);

const filters = {
  mailbox: {
    type: 'reference',
    to: noun<M365Item>('mailbox'),
    positional: true,
    required: true,
    narrowBy: { org: 'org' },
    help: 'The mailbox: a name or an id',
  },
  org: { type: 'reference', to: 'm365-org', help: 'Only in this organization' },
  ...nameFilter,
} as const;

export const events = defineList<NodeOf<typeof eventSearch>>()({
  summary: 'Find calendar events in all snapshots of a mailbox',
  examples: ['mailbox events "Priya Nair" --name board'],
  access: asWorkload.access,
  filters,
  list: ({ api }, { filters: { mailbox, name } }) =>
    api.pages(eventSearch, {
      snappableFid: mailbox.id,
      orgId: orgIdOf(mailbox.row),
      calendarSearchFilter: {
        searchObjectFilter: { searchObjectType: 'EVENT' },
        searchKeywordFilter: name ? { keywordType: 'NAME', searchKeyword: name } : undefined,
      },
    }),
  fields: {
    id: (event) => event.id,
    name: (event) => event.name,
    organizer: (event) => event.organizer,
    startsAt: { kind: 'time', value: (event) => event.startDateTime },
    snapshotId: (event) => event.snapshotId,
  },
  columns: ['name', 'startsAt', 'organizer', 'id', 'snapshotId'],
});

export const contacts = defineList<NodeOf<typeof contactSearch>>()({
  summary: 'Find contacts in all snapshots of a mailbox',
  examples: ['mailbox contacts "Priya Nair" --name silva'],
  access: asWorkload.access,
  filters,
  list: ({ api }, { filters: { mailbox, name } }) =>
    api.pages(contactSearch, {
      snappableFid: mailbox.id,
      orgId: orgIdOf(mailbox.row),
      contactsSearchFilter: {
        searchObjectFilter: { searchObjectType: 'CONTACT' },
        searchKeywordFilter: name ? { searchKeyword: name } : undefined,
      },
    }),
  fields: {
    id: (contact) => contact.id,
    name: (contact) => contact.name,
    company: (contact) => contact.company,
    addresses: { kind: 'list', value: (contact) => contact.emailAddresses },
    snapshotId: (contact) => contact.snapshotId,
  },
  columns: ['name', 'company', 'addresses', 'id', 'snapshotId'],
});
