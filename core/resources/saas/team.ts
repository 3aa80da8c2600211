import { defineResource } from '../../model';
import { restoreInBrowser } from './shared/hand-off';
import { backupWith, itemFields } from './shared/item';
import { inM365, type M365Item } from './shared/m365';

export default defineResource<M365Item>()({
  ...inM365('O365Teams'),
  name: 'team',
  summary: 'Teams in Microsoft 365',
  examples: ['team list'],
  route: 'inventory_hierarchy/m365/teams',
  distinguishBy: ['org', 'members'],
  fields: { ...itemFields, members: { kind: 'number', value: ({ own }) => own.membersCount } },
  columns: ['name', 'members', 'sla', 'lastBackupAt', 'org'],
  actions: {
    backup: backupWith('team backup "Operations Team"'),
    restore: restoreInBrowser('restoring a team needs a token from a Microsoft sign-in'),
  },
});
