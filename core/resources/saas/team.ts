import { defineResource } from '#core/model';
import { asWorkload, backupWith, itemFields } from './shared/item';
import type { M365Item } from '#core/workloads/types/m365/objects';
import { inM365 } from './shared/m365';
import { browse, channels } from './team/views';
import { restore } from './team/restore';

export default defineResource<M365Item>()({
  ...inM365('O365Teams'),
  name: 'team',
  summary: 'Teams in Microsoft 365',
  examples: ['team list', 'team get "Operations Team"'],
  route: 'inventory_hierarchy/m365/teams',
  distinguishBy: ['org', 'members'],
  fields: { ...itemFields, members: { kind: 'number', value: ({ own }) => own.membersCount } },
  columns: ['name', 'members', 'sla', 'lastBackupAt', 'org'],
  children: [
    ...asWorkload.children,
    { title: 'Channels', resource: 'team', verb: 'channels', filters: ({ id }) => ({ team: id }) },
  ],
  views: { channels, browse },
  actions: {
    backup: backupWith('team backup "Operations Team"'),
    restore,
  },
});
