import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { isUuid } from '#core/base/ids';
import { freePath } from '#core/engine/read/secret-file';
import { change, mutation, named, pagedQuery, str } from '#core/model';
import { awaitConsent } from '../consent';
import { call, defineKind } from '../kind';

const kickOff = mutation(
  'o365SaaSSetupKickoff',
  {},
  { csrfToken: str, appClientIdsPerType: [{ appId: str, appType: str }] },
);
const rename = mutation(
  'updateO365OrgCustomName',
  { input: 'UpdateO365OrgCustomNameInput!' },
  { customName: str },
);
const refresh = mutation('refreshO365Org', { orgId: 'UUID!' }, { taskchainId: str });
const remove = mutation('deleteO365Org', { orgId: 'UUID!' }, { taskchainId: str });

export const m365 = defineKind({
  key: 'm365',
  label: 'Microsoft 365',
  also: ['o365'],
  list: pagedQuery('o365Orgs', {}, { ...named, status: str, tenantId: str }),
  details: ({ name, status, tenantId }) => ({
    status,
    address: tenantId,
    displayName: name,
    isRemoved: status === 'DELETED',
  }),
  add: {
    needs: ['region', 'file'],
    async plan({ name: tenant, region, file = '' }, session) {
      if (!isUuid(tenant))
        throw usageError(
          `"${tenant}" is not a tenant's id.`,
          'The Entra admin center shows it on its overview.',
        );
      const path = await freePath(session, file);
      return change(
        kickOff,
        {},
        {
          summary: `Begin the set-up of Microsoft 365 for ${tenant}`,
          target: { id: null, name: tenant },
          facts: { Region: region },
          outcome({ csrfToken: stateToken, appClientIdsPerType }, later) {
            const apps = present(appClientIdsPerType);
            const appTypes = apps.map(({ appType }) => appType);
            return awaitConsent(
              later,
              path,
              { for: 'm365', tenant, stateToken, region, appTypes },
              apps.map(({ appId }) => appId),
            );
          },
        },
      );
    },
  },
  edit: {
    needs: ['displayName'],
    plan: ({ id }, { displayName }) => call(rename, { input: { orgUuid: id, customName: displayName } }),
  },
  refresh: ({ id }) => call(refresh, { orgId: id ?? '' }, ({ taskchainId }) => ({ taskchain: taskchainId })),
  delete: ({ id }) => call(remove, { orgId: id ?? '' }, ({ taskchainId }) => ({ taskchain: taskchainId })),
  snapshots: 'at risk',
});
