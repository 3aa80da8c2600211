import { usageError } from '#core/base/errors';
import { defineAction, defineList, defineResource, noun } from '#core/model';
import { planSite, readParts, type SitePart } from '#core/workloads/types/m365/site';
import { asWorkload, backupWith, itemFields } from './shared/item';
import type { M365Item } from '#core/workloads/types/m365/objects';
import { inM365 } from './shared/m365';
import { asRestore, prepareRestore, restoreInputs } from './shared/restore';

const items = defineList<SitePart>()({
  summary: 'List the libraries, lists and subsites in the snapshots of a site',
  examples: ['sharepoint-site items "Marketing Site"'],
  access: asWorkload.access,
  filters: {
    site: {
      type: 'reference',
      to: noun<M365Item>('sharepoint-site'),
      positional: true,
      required: true,
      narrowBy: { org: 'org' },
      help: 'The site: a name or an id',
    },
    org: { type: 'reference', to: 'm365-org', help: 'Only in this organization' },
  },
  list: (session, { filters }) => readParts(session, filters.site.row),
  fields: {
    id: (part) => part.id,
    name: (part) => part.name,
    type: { kind: 'enum', value: (part) => part.objectType },
    modifiedAt: { kind: 'time', value: (part) => part.modifiedTime },
    snapshotId: (part) => part.snapshotId,
  },
  columns: ['name', 'type', 'modifiedAt', 'id', 'snapshotId'],
});

const restore = defineAction<M365Item>()({
  ...asRestore,
  summary: 'Restore a site, as a new subsite or in place',
  examples: [
    'sharepoint-site restore "Marketing Site" --snapshot latest --name "Marketing recovered" --yes',
    'sharepoint-site restore "Marketing Site" --at 2d --overwrite --dry-run',
  ],
  inputs: {
    ...restoreInputs('sharepoint-site'),
    name: { type: 'text', help: 'The name of the new subsite' },
  },
  async plan(session, site, inputs) {
    const name = inputs.name?.trim();
    if (Boolean(name) === Boolean(inputs.overwrite))
      throw usageError('Give either --name, for a new subsite, or --overwrite, to restore in place.');
    return planSite(await prepareRestore(session, site, inputs), name);
  },
});

export default defineResource<M365Item>()({
  ...inM365('O365Site'),
  name: 'sharepoint-site',
  title: 'SharePoint sites',
  summary: 'SharePoint sites',
  examples: ['sharepoint-site list', 'sharepoint-site get "Marketing Site"'],
  route: 'inventory_hierarchy/m365/sharepoint',
  distinguishBy: ['url', 'org'],
  fields: { ...itemFields, url: ({ own }) => own.url },
  columns: ['name', 'sla', 'lastBackupAt', 'url', 'org'],
  views: { items },
  actions: { backup: backupWith('sharepoint-site backup "Marketing Site"'), restore },
});
