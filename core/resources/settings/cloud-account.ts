import { present } from '#core/base/collections';
import { connectionStatus } from '#core/enums/protection';
import { cloudAccountType } from '#core/enums/storage';
import { defineEnum, defineResource } from '#core/model';
import { add } from './cloud-account/add';
import { authorize } from './cloud-account/consent';
import { setRegions, upgrade } from './cloud-account/edit';
import {
  addExocompute,
  connectExocompute,
  removeExocompute,
  testExocompute,
} from './cloud-account/exocompute';
import { exocompute } from './cloud-account/exocompute-read';
import { accounts, type Account } from './cloud-account/read';
import { refresh } from './cloud-account/refresh';
import { remove } from './cloud-account/remove';
import { features, permissions } from './cloud-account/views';

const feature = defineEnum(
  'cloud account use',
  { ALL: {}, CLOUD_NATIVE_PROTECTION: { label: 'Protection' }, ARCHIVAL: {}, EXOCOMPUTE: {} },
  'CloudAccountFeature',
);

export default defineResource<Account>()({
  name: 'cloud-account',
  room: 'settings',
  summary: 'Cloud accounts and whether they are connected',
  examples: ['cloud-account list', 'cloud-account list --use archival', 'cloud-account get acme-prod'],
  access: {
    anyOf: [
      'VIEW_AWS_CLOUD_ACCOUNT',
      'VIEW_AZURE_CLOUD_ACCOUNT',
      'VIEW_GCP_CLOUD_ACCOUNT',
      'VIEW_OCI_CLOUD_ACCOUNT',
    ],
  },
  route: 'settings/cloud_accounts',
  filters: {
    name: { type: 'text', help: 'Only those whose name contains this' },
    use: { type: 'choice', of: feature, help: 'Only those set up for this' },
  },
  // With no feature, the API lists only the accounts for archival.
  list: async ({ api }, { filters: { name, use = 'ALL' } }) =>
    present(
      await api.send(accounts, { features: [use], filter: name ? [{ field: 'NAME', text: name }] : [] }),
    ),
  fields: {
    id: (one) => one.cloudAccountId,
    name: (one) => one.name,
    provider: { kind: 'enum', of: cloudAccountType, value: (one) => one.cloudProvider },
    status: { kind: 'enum', of: connectionStatus, value: (one) => one.connectionStatus },
    description: (one) => one.description || null,
  },
  columns: ['name', 'provider', 'status', 'description'],
  views: { features, permissions, exocompute },
  actions: {
    add,
    authorize,
    refresh,
    'set-regions': setRegions,
    upgrade,
    remove,
    'add-exocompute': addExocompute,
    'connect-exocompute': connectExocompute,
    'test-exocompute': testExocompute,
    'remove-exocompute': removeExocompute,
  },
});
