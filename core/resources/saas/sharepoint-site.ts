import { RsctlError, usageError } from '#core/base/errors';
import { defineAction, defineResource } from '#core/model';
import { backupWith, itemFields } from './shared/item';
import { inM365, type M365Item } from './shared/m365';
import { asRestore, prepareRestore, restoreInputs } from './shared/restore';

const SITE = 'SHAREPOINT_SITE' as const;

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
    if (!site.own.objectId)
      throw new RsctlError('failed', `The console did not give the SharePoint id of ${site.name}.`);
    const { snapshot, snapshotNumber, destination, request } = await prepareRestore(session, site, inputs);
    const sharePointFullRestoreConfig = {
      shouldCreateNewObject: Boolean(name),
      ...(name && { newObjectName: name, newObjectType: SITE }),
      targetObjectUuid: destination.id,
      targetObjectType: SITE,
      spObjectToRestore: {
        objectName: site.name,
        objectSharepointId: site.own.objectId,
        objectType: SITE,
        snapshotId: snapshot.id,
        snapshotNum: await snapshotNumber(),
      },
    };
    return request(
      SITE,
      { sharePointFullRestoreConfig },
      name ? `Everything, as the subsite ${name}` : 'Everything',
    );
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
  actions: { backup: backupWith('sharepoint-site backup "Marketing Site"'), restore },
});
